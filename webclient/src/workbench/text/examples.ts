/** The server has its examples in English alone, so the page translates their names. */

import { catalogue } from '../../i18n/catalogue';
import { nodesOf, type Net, type NetNode } from '../net/net';
import { examplesFr } from './examples.fr';

/** A game whose net is among the examples brings the French for it. */
const ofGames = import.meta.glob<Record<string, string>>(
  '../../../../services/ludolog/*/page/text/net.fr.ts',
  { eager: true, import: 'default' },
);
const toFrench = new Map(
  [examplesFr, ...Object.values(ofGames)].flatMap((names) => Object.entries(names)),
);
const toEnglish = new Map([...toFrench].map(([english, french]) => [french, english]));
const dictionary = catalogue(toEnglish, toFrench);

/** A name or a part of an example, from either language into the reader's. */
export const exampleName = (name: string) => dictionary().get(name) ?? name;

/** An example, with its names and parts in the reader's language. */
export function translated(net: Net): Net {
  const rename = <Node extends NetNode>(node: Node): Node => ({
    ...node,
    name: exampleName(node.name),
    part: node.part && exampleName(node.part),
  });
  return {
    ...net,
    name: exampleName(net.name),
    places: net.places.map(rename),
    transitions: net.transitions.map(rename),
  };
}

/** Whether the net and all its nodes bear the names of an example in the other language. */
export const isForeignExample = (net: Net) =>
  nodesOf(net).length > 0 && [net, ...nodesOf(net)].every(({ name }) => dictionary().has(name));
