/** The part of the game that is only loaded to play or to watch. */

import '@webclient/room/room.css';
import './styles/aim.css';
import './styles/arena.css';
import './styles/crowd.css';
import './styles/field.css';
import './styles/panels.css';
import './styles/picture.css';
import './styles/results.css';
import './styles/room.css';
import './styles/touch.css';

export { Live } from './pages/Live';
export { Picture } from './pages/Picture';
export { ReplayViewer as Replay } from './pages/ReplayViewer';
export { FreshZen as Practice } from './pages/Zen';
export { Still } from './pages/Still';
