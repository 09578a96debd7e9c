import { roomText } from '@webclient/room/text';
import { to } from '@webclient/shell/router';
import { Choice } from '@webclient/ui/choices';
import { Icon } from '@webclient/ui/Icon';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { isSolo, type Mode } from '../engine/modes';
import { STRENGTHS, type Options } from '../match/wire';
import { Mosaic, sketch, type Picture } from '../render/Mosaic';
import { lookOfCell } from '../render/tiles';
import { opponent } from '../settings';
import { invite, start } from '../start';
import { text } from '../text/text';

const valued = (...rows: number[][]): Picture =>
  rows.map((row) => row.map((value) => (value ? lookOfCell(value, true) : null)));

const FALLING = sketch('TTT', '.T.');
const STACK = sketch(
  'I.........',
  'I.......S.',
  'ILL.....SS',
  'IZL....OOS',
  'ZZLJ...OOL',
  'ZJJJS.ZLLL',
  '#####.####',
);

const ZEN = sketch('.....', '.OO..', '.OOLL');

const CARDS: [Mode, Picture][] = [
  ['sprint', sketch('.....', 'IIII.', '.IIII')],
  ['dig', sketch('.....', '##.##', '#.###')],
  ['ultra', sketch('..T..', '.TTT.', 'ZZ.SS')],
  ['marathon', sketch('....J', '..OOJ', 'LLOOJ')],
  ['classic', valued([0, 0, 0, 0, 0], [0, 7, 8, 0, 0], [1, 14, 1, 6, 9])],
  ['race', valued([0, 0, 0, 0, 12], [5, 0, 0, 0, 3], [10, 5, 0, 4, 11])],
];

export function Launcher() {
  const { run, busy, error } = useAction();
  const { strength } = opponent.value;
  const starts = (options: Options) => ({
    'aria-busy': busy,
    onClick: () => run(() => (isSolo(options.mode) || options.bots ? start : invite)(options)),
  });

  return (
    <>
      <section class="hero night">
        <div class="hero-words">
          <h1>{text().title}</h1>
          <p>{text().tagline}</p>
          <div class="hero-buttons">
            <a class="button primary large" href={to.queue('tetris-quick')}>
              <Icon name="play" />
              {text().modes.quick}
            </a>
            <a class="button large" href={to.queue('tetris-ranked')}>
              <Icon name="trophy" />
              {text().modes.ranked}
            </a>
            <button
              class="button large"
              {...starts({ mode: 'versus', bots: [strength], ready: true })}
            >
              <Icon name="robot" />
              {roomText().playBot}
            </button>
            <button class="button large" {...starts({ mode: 'versus' })}>
              <Icon name="link" />
              {roomText().inviteFriend}
            </button>
            <Choice
              label={text().botStrength}
              options={STRENGTHS}
              describe={(option) => text().strengths[option]}
              value={strength}
              onChange={(strength) => opponent.change({ strength })}
            />
          </div>
          <Problem error={error} />
        </div>
        <div class="hero-art">
          <Mosaic picture={FALLING} cell={32} />
          <Mosaic picture={STACK} cell={32} />
        </div>
      </section>
      <h2>{text().moreWays}</h2>
      <div class="mode-cards">
        {CARDS.map(([mode, picture]) => (
          <button
            key={mode}
            class="card"
            {...starts({ mode, capacity: mode === 'race' ? 4 : undefined })}
          >
            <Mosaic picture={picture} cell={20} />
            <b>{text().modes[mode]}</b>
            <span class="aside">{text().goals[mode]}</span>
          </button>
        ))}
        <a class="card" href={to.ownPage('tetris/zen')}>
          <Mosaic picture={ZEN} cell={20} />
          <b>{text().modes.zen}</b>
          <span class="aside">{text().goals.zen}</span>
        </a>
      </div>
    </>
  );
}
