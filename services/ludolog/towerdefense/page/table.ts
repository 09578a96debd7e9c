import './styles/menus.css';
import './styles/wares.css';
import './styles/net.css';
import './styles/round.css';
import './styles/touch.css';

export { Live } from './pages/Live';
export { Replay } from './pages/Replay';
export { Still } from './pages/Still';
