/** As much of a browser as the workbench's texts need. Import it before them. */

import { vi } from 'vitest';

vi.stubGlobal('addEventListener', () => undefined);
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('navigator', { languages: ['en'] });
