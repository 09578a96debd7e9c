import { Pager } from '../../ui/Pager';
import { linkWith, numberAsked } from './context';

export const ROWS_ON_A_PAGE = 32;

/** The page of a list that the address names, or else the one that holds the item at `index`. */
export function pageOf<T>(items: T[], name: string, index: number, size = ROWS_ON_A_PAGE) {
  const pages = Math.ceil(items.length / size);
  const page = numberAsked(name, 1, pages) ?? Math.floor(Math.max(index, 0) / size) + 1;
  return {
    shown: items.slice((page - 1) * size, page * size),
    pager: <Pager {...{ page, pages }} link={(page) => linkWith({ [name]: page })} />,
  };
}
