/** The part of a turn-based game that is only loaded to play or to watch. */

import type { Table } from '../games/game';
import '../room/room.css';
import { Live } from './Live';
import type { Page } from './page';
import { Picture } from './Picture';
import { Replay, Still } from './Replay';
import './table.css';

export const tableOf = (page: Page): Table => ({
  Live: (props) => <Live {...props} page={page} />,
  Replay: (props) => <Replay {...props} page={page} />,
  Picture: (props) => <Picture {...props} page={page} />,
  Still: (props) => <Still {...props} page={page} />,
});
