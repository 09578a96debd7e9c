import { useState } from 'preact/hooks';
import { Refusal } from '../../../api/http';
import { number } from '../../../i18n/format';
import { route } from '../../../shell/router';
import { Await } from '../../../ui/Await';
import { Stage } from '../../../ui/Stage';
import { Empty } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import { page } from '../addresses';
import { Board } from '../board/Board';
import { Layout, ZoomButton } from '../board/Layout';
import { useZoom, type Zoom } from '../board/useZoom';
import { FormulaChoice, LexiconChoice } from '../front/choices';
import { setup } from '../front/setup';
import { useLanguage } from '../front/useLexicons';
import { LetterForm } from '../laying/LetterField';
import { MoveList } from '../play/Moves';
import { Trouble } from '../play/Trouble';
import { solve, type Solutions } from '../routes';
import { coordOf, EMPTY_BOARD, laidBy, rowsOf } from '../rules/board';
import { orRefusal, readTiles } from '../rules/notation';
import { rackSize, TILES, type TileSet } from '../rules/tiles';
import { text } from '../text/text';
import type { Move } from '../wire';
import { afterMove, studyOf, withEntry, type Study } from './problem';
import { useBoardEditor } from './useBoardEditor';

const MOST_MOVES = 100;

interface Solved extends Solutions {
  address: string;
  shown: Move | null;
}

function Bench({ study, tiles, zoom }: { study: Study; tiles: TileSet; zoom: Zoom }) {
  const { board, rack, formula, lexicon } = study;
  const { run, busy, error } = useAction({ queued: true });
  const [latest, setSolved] = useState<Solved | null>(null);
  const [misfit, setMisfit] = useState<Refusal | null>(null);
  const solved = latest?.address === page.analysis(study) ? latest : null;
  const shown = solved?.shown;

  const change = (changes: Partial<Study>, how: 'assign' | 'replace' = 'assign') =>
    location[how](page.analysis({ ...study, ...changes }));
  const editor = useBoardEditor(board, (board) => change({ board }, 'replace'));

  async function search(typed: string): Promise<void> {
    const asked = { ...study, rack: readTiles(typed, rackSize(formula)) };
    change(asked, 'replace');
    const found = await solve({ ...asked, board: rowsOf(board), limit: MOST_MOVES });
    setSolved({ ...found, address: page.analysis(asked), shown: found.moves[0] ?? null });
  }

  function add(entry: string): void {
    const pointed = editor.cursor ? coordOf(editor.cursor) : undefined;
    const added = orRefusal(() => withEntry(board, entry, pointed));
    setMisfit(added instanceof Refusal ? added : null);
    if (!(added instanceof Refusal)) change({ board: added });
  }

  const picture = (
    <Board
      {...{ board, tiles, zoom }}
      fresh={shown ? laidBy(board, shown.coord, shown.word) : undefined}
      score={shown?.score}
      cursor={editor.cursor}
      onTap={editor.tap}
    />
  );
  return (
    <Layout board={picture} pinned={Boolean(shown)}>
      <h2 class="spoken-only">{text().position}</h2>
      <LetterForm
        label={text().rack}
        action={text().solve}
        start={rack}
        onSend={(typed) => run(() => search(typed))}
      />
      <Trouble error={error} />
      {solved?.total === 0 && <Empty>{text().noMoveWith(rack)}</Empty>}
      {solved && shown ? (
        <div class="stack" aria-busy={busy}>
          <div class="cluster">
            <button class="button primary" onClick={() => change(afterMove(board, rack, shown))}>
              {text().placeMove}
            </button>
            <button class="button" onClick={() => setSolved(null)}>
              {text().editPosition}
            </button>
          </div>
          <MoveList
            title={text().bestOf(solved.moves.length, number(solved.total))}
            moves={solved.moves}
            top={solved.moves[0].score}
            shown={shown}
            onShow={(move) => setSolved({ ...solved, shown: move })}
          />
        </div>
      ) : (
        <div class="stack dup-setup">
          <LetterForm resetOn={board} label={text().entry} action={text().addWord} onSend={add} />
          <Trouble error={misfit} />
          <p class="aside">{text().howToEdit}</p>
          <div class="cluster">
            <button class="button" disabled={!editor.cursor} onClick={editor.erase}>
              {text().eraseTile}
            </button>
            <button class="button" onClick={() => change({ board: EMPTY_BOARD })}>
              {text().clearBoard}
            </button>
          </div>
          <FormulaChoice value={formula} onChange={(formula) => change({ formula }, 'replace')} />
          <LexiconChoice value={lexicon} onChange={(lexicon) => change({ lexicon }, 'replace')} />
        </div>
      )}
    </Layout>
  );
}

export function Analysis() {
  const study = studyOf(route.value.query, setup.value.lexicon);
  const zoom = useZoom();
  return (
    <Stage title={text().analysis} back={page.hall} tools={<ZoomButton zoom={zoom} />}>
      <Await answer={useLanguage(study.lexicon)}>
        {(language) => <Bench study={study} tiles={TILES[language]} zoom={zoom} />}
      </Await>
    </Stage>
  );
}
