import './styles';

export { Replay, Still } from './log/Replay';
export { Live } from './play/Live';
