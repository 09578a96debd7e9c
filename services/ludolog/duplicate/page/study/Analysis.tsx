import { useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { route, type How } from '@webclient/shell/router';
import { Await } from '@webclient/ui/Await';
import { Stage } from '@webclient/ui/Stage';
import { Empty, Problem, Waiting } from '@webclient/ui/states';
import { page } from '../addresses';
import { Board } from '../board/Board';
import { Layout, ZoomButton } from '../board/Layout';
import { useZoom, type Zoom } from '../board/useZoom';
import { FormulaChoice, LexiconChoice } from '../front/choices';
import { setup } from '../front/setup';
import { useLanguage } from '../front/useLexicons';
import { LetterForm } from '../laying/LetterField';
import { MoveList } from '../play/Moves';
import { coordOf, EMPTY_BOARD, laidBy } from '../rules/board';
import { orRefusal, readTiles } from '../rules/notation';
import { rackSize, TILES, type TileSet } from '../rules/tiles';
import { text } from '../text/text';
import { afterMove, hasDamagedBoard, studyOf, withEntry, type Study } from './problem';
import { studyText } from './text/text';
import { useBoardEditor } from './useBoardEditor';
import { useSearch } from './useSearch';

/** What was typed in a form and refused. It is shown for as long as the position stays. */
interface Slip {
  address: string;
  form: 'rack' | 'entry';
  refusal: Refusal;
}

function Bench({ study, tiles, zoom }: { study: Study; tiles: TileSet; zoom: Zoom }) {
  const { board, rack, formula, lexicon } = study;
  const address = page.analysis(study);
  const search = useSearch(study);
  const { solved, shown } = search;
  const [slip, setSlip] = useState<Slip | null>(null);
  const slipIn = (form: Slip['form']) =>
    slip?.address === address && slip.form === form ? slip.refusal : null;

  const change = (changes: Partial<Study>, how: How = 'assign') =>
    location[how](page.analysis({ ...study, ...changes }));
  const editor = useBoardEditor(board, (board) => change({ board }, 'replace'));

  function submit(form: Slip['form'], work: () => void): void {
    const refusal = orRefusal(work);
    setSlip(refusal instanceof Refusal ? { address, form, refusal } : null);
  }

  function solveFor(typed: string): void {
    search.clear();
    const asked = { ...study, rack: readTiles(typed, rackSize(formula)) };
    change(asked, 'replace');
    search.start(asked);
  }

  function add(entry: string): void {
    change({ board: withEntry(board, entry, editor.cursor ? coordOf(editor.cursor) : undefined) });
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
      {hasDamagedBoard(route.value.query) && (
        <p class="problem" role="alert">
          {studyText().damagedBoard}
        </p>
      )}
      <LetterForm
        label={text().rack}
        action={text().solve}
        start={rack}
        onSend={(typed) => submit('rack', () => solveFor(typed))}
      />
      <Problem error={slipIn('rack') ?? search.error} />
      {search.busy && <Waiting />}
      {solved?.total === 0 && <Empty>{text().noMoveWith(rack)}</Empty>}
      {solved && shown ? (
        <div class="stack">
          <div class="cluster">
            <button class="button primary" onClick={() => change(afterMove(board, rack, shown))}>
              {text().placeMove}
            </button>
            <button class="button" onClick={search.clear}>
              {text().editPosition}
            </button>
          </div>
          <MoveList
            title={studyText().movesWith(rack, solved.moves.length, solved.total)}
            moves={solved.moves}
            top={solved.moves[0].score}
            shown={shown}
            onShow={search.show}
          />
        </div>
      ) : (
        <div class="stack dup-setup">
          <LetterForm
            resetOn={board}
            label={text().entry}
            action={text().addWord}
            onSend={(entry) => submit('entry', () => add(entry))}
          />
          <Problem error={slipIn('entry')} />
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
