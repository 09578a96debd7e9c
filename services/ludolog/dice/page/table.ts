import './table.css';

export { Live } from './pages/Live';
export { Replay, Still } from './pages/Replay';
