import { to } from '../shell/router';
import { writeMoment } from './moment';

/** The addresses of a log, which depend on where it came from. */
export interface Links {
  audit(game: string, step?: number, record?: number): string;
  replay(game: string, step?: number): string;
  /** The one that a replay gives to pass on. */
  shared(game: string, step: number): string;
}

export const SERVED: Links = {
  audit: (game, step, record) => (step ? to.moment(game, step) : to.records(game, { record })),
  replay: (game, step) => (step ? to.replayAt(game, step) : to.replay(game)),
  shared: to.replayAt,
};

/** Of the file that the visitor has dropped. Whoever follows one is asked for that file. */
export const FILED: Links = {
  audit: (game, step, record) => to.filedGame(writeMoment({ game, step }), step ? {} : { record }),
  replay: (game, step) => to.filedReplay(writeMoment({ game, step })),
  shared: (game, step) => FILED.audit(game, step),
};
