/** The one message that the workbench shows at a time. */

import { signal } from '@preact/signals';

export const notice = signal<{ message: string; bad: boolean } | null>(null);

export const tell = (message: string) => void (notice.value = { message, bad: false });
export const complain = (message: string) => void (notice.value = { message, bad: true });
