import '@fontsource-variable/outfit';
import { render } from 'preact';
import { App } from './shell/App';
import { TournamentCalls } from './shell/ownTournaments';
import { route } from './shell/router';
import { Await, useAnswer } from './ui/Await';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/pages.css';

function Broadcast({ id }: { id: string }) {
  const code = useAnswer(() => import('./broadcast/Page'), []);
  return (
    <>
      <Await answer={code}>{({ Page }) => <Page id={id} />}</Await>
      {!route.value.query.has('transparent') && <TournamentCalls />}
    </>
  );
}

/** A broadcast has none of the site around it. */
function Site() {
  const [page, id = ''] = route.value.path;
  return page === 'broadcast' ? <Broadcast key={id} id={id} /> : <App />;
}

const root = document.getElementById('app');
if (root) render(<Site />, root);
