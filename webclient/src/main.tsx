import '@fontsource-variable/outfit';
import { render } from 'preact';
import { App } from './shell/App';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/pages.css';

const root = document.getElementById('app');
if (root) render(<App />, root);
