import { useMemo, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { you } from '@webclient/shell/session';
import { Toggle } from '@webclient/ui/choices';
import { Icon } from '@webclient/ui/Icon';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import type { Board } from '../engine/board';
import { isClassic } from '../engine/modes';
import { Controls } from '../input/controls';
import { pollGamepads } from '../input/gamepad';
import { TouchPad } from '../input/TouchPad';
import { useKeyboard } from '../input/useKeyboard';
import { Practice } from '../match/practice';
import { Arena } from '../render/Arena';
import { handling, zen } from '../settings';
import { text } from '../text/text';

interface ZenProps {
  /** A board of a replay to go on from. */
  from?: Board;
  onBack?: () => void;
}

export const FreshZen = () => <Zen />;

/** Practice, within a stage. */
export function Zen({ from, onBack }: ZenProps) {
  const practice = useMemo(() => new Practice(handling.value, from), [from, handling.value]);
  const controls = useMemo(
    () =>
      new Controls(practice, { undo: () => practice.undo(), restart: () => practice.restart() }),
    [practice],
  );
  const [, setMoment] = useState('');
  const { board, paused, canUndo } = practice;
  board.floating = !zen.value.gravity;
  useKeyboard(controls, () => !practice.paused);
  useAnimationFrame((_, elapsedMs) => {
    pollGamepads(controls);
    practice.tick(elapsedMs);
    setMoment([board.outcome, practice.paused, practice.canUndo].join());
  });
  const button = (icon: 'undo' | 'anticlockwise' | 'back', label: string, act: () => void) => (
    <button class="button" disabled={icon === 'undo' && !canUndo} onClick={act}>
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <>
      <Arena
        scene={practice}
        names={[you.value?.name ?? t().you]}
        seat={0}
        onKey={(key) => practice.press(key)}
      />
      <div class="verdict" role="status">
        {board.outcome && <b>{text().outcomes.topped_out}</b>}
        {paused && <b>{text().paused}</b>}
      </div>
      <div class="practice-bar">
        {button('undo', text().undo, () => practice.undo())}
        {button('anticlockwise', text().restart, () => practice.restart())}
        <Toggle
          label={text().gravity}
          value={zen.value.gravity}
          onChange={(gravity) => zen.change({ gravity })}
        />
        {onBack && button('back', t().replay, onBack)}
      </div>
      <TouchPad controls={controls} classic={isClassic(practice.match.mode)} />
    </>
  );
}
