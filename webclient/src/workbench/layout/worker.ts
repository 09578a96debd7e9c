import { arrange } from './arrange';
import type { Sketch } from './sketch';

addEventListener('message', (event: MessageEvent<Sketch>) => postMessage(arrange(event.data)));
