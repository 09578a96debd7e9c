import { useSignal, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { GameAnswer } from '@webclient/api/types';
import { number } from '@webclient/i18n/format';
import { explain, t } from '@webclient/i18n/shell';
import { refocus } from '@webclient/ui/focus';
import { Stage } from '@webclient/ui/Stage';
import { Waiting } from '@webclient/ui/states';
import { Picture } from '../art/Picture';
import { SIGNS } from '../art/tokens';
import { MENUS } from '../menus/menus';
import { useDesk, type Desk } from '../menus/useDesk';
import { soundAlert } from '../render/sounds';
import { text } from '../text/text';
import type { Profile } from '../wire/profile';
import type { Tokens } from '../wire/net';
import { BesideNet, useNetSwitch } from './BesideNet';
import { Play } from './Play';
import { useRound } from './useRound';

/** How long the end of a round is looked at before its report, and between tries for that. */
const LINGER_MS = 1400;

interface OwnRoundProps {
  roundId: string;
  playerId: string;
  desk: Desk;
  tokens: Signal<Tokens | null>;
}

function OwnRound({ roundId, playerId, desk: { profile, refresh }, tokens }: OwnRoundProps) {
  const { live, standing, hindrance } = useRound(roundId, playerId, tokens);
  const { settings, content } = profile;
  const outcome = standing?.round.result?.outcome;

  useEffect(() => {
    if (!outcome) return;
    soundAlert(outcome === 'victory' ? outcome : 'defeat', settings);
    const timer = setInterval(refresh, LINGER_MS);
    return () => clearInterval(timer);
  }, [outcome]);

  if (hindrance || !standing) return hindrance;
  const { level } = standing.round;
  const newcomer = content.levels[level - 1]?.introduces;
  const teaching = level === 1 && profile.unlocked === 1;
  return <Play {...{ roundId, live, standing, settings, newcomer, teaching }} />;
}

function Screen({ desk, ...rest }: Omit<OwnRoundProps, 'roundId'>) {
  const { screen, round } = desk.profile;
  if (screen !== 'round') {
    const Menu = MENUS[screen];
    return <Menu {...desk} />;
  }
  return round ? <OwnRound key={round} roundId={round} desk={desk} {...rest} /> : <Waiting />;
}

interface VisitProps {
  playerId: string;
  first: GameAnswer<Profile>;
}

/** A player's own game, from the welcome to the last report. Its marking picks the screen. */
export function Visit({ playerId, first }: VisitProps) {
  const desk = useDesk(first);
  const { profile, error, dismiss } = desk;
  const tokens = useSignal<Tokens | null>(null);
  // Not the draft's: the panel would push the settings form aside as it is being used.
  const net = useNetSwitch(profile.settings.net);
  useEffect(() => void (tokens.value = profile), [profile]);
  useEffect(() => refocus(null), [profile, error]);

  const tools = (
    <>
      {profile.colour !== null && profile.screen !== 'round' && (
        <p class="td-count td-purse">
          <Picture of={SIGNS.coin} label={text().coins} />
          {number(profile.coins)}
        </p>
      )}
      {net.button}
    </>
  );
  return (
    <Stage title={text().title} tools={tools}>
      {Boolean(error) && (
        <p class="problem cluster" role="alert">
          {explain(error)}
          <button class="button" onClick={dismiss}>
            {t().close}
          </button>
        </p>
      )}
      <BesideNet shown={net.shown} tokens={tokens}>
        <Screen {...{ desk, playerId, tokens }} />
      </BesideNet>
    </Stage>
  );
}
