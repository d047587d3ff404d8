/** A scene as Cytoscape's elements. */
import type { ElementDefinition } from 'cytoscape';
import type { Card } from './layout/card';
import { distance, shifted } from './layout/geometry';
import type { Box, Curve, Point } from './layout/geometry';
import type { Link, Scene } from './layout/scene';
import { alongRail } from './layout/wires';
import type { Wire, Wiring } from './layout/wires';

/** With more cards than this, lines to the ackers would hide the topology. Their messages still travel. */
const MOST_CARDS_WIRED_TO_ACKERS = 12;

interface Anchor extends Point {
  id: string;
}

function node(id: string, shape: Point | Box, classes: string[], data: object = {}): ElementDefinition {
  const { x, y, width, height } = { width: 1, height: 1, ...shape };
  return { data: { id, width, height, ...data }, position: { x, y }, classes };
}

/** Cytoscape takes a curve's ends relative to its nodes, and its controls along and across the line between. */
function edge(
  source: Anchor,
  target: Anchor,
  curve: Curve,
  classes: string[],
  data: object = {},
): ElementDefinition {
  const [start, end] = [curve[0], curve.at(-1)!];
  const length = distance(start, end) || 1;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const controls = curve.slice(1, -1).map((point) => shifted(point, -start.x, -start.y));
  const offset = (point: Point, anchor: Point): string =>
    `${(point.x - anchor.x).toFixed(2)}px ${(point.y - anchor.y).toFixed(2)}px`;
  const bends = controls.length > 0 && {
    weights: controls.map(({ x, y }) => (x * dx + y * dy) / length),
    distances: controls.map(({ x, y }) => y * dx - x * dy),
  };
  const ends = { start: offset(start, source), end: offset(end, target) };
  return { data: { source: source.id, target: target.id, ...data, ...ends, ...bends }, classes };
}

export const cardId = ({ cells }: Card): string => `card-${cells[0].task}`;
const cardAnchor = (card: Card): Anchor => ({ id: cardId(card), x: card.x, y: card.y });
const linkAnchor = ({ lane, index, curve }: Link, at: 0 | -1): Anchor => ({
  ...curve.at(at)!,
  id: `link-${lane}-${index}-${at}`,
});

function cardElements(card: Card): ElementDefinition[] {
  const { id, kind } = card.component;
  const cells = card.tasks === 'none' ? [] : card.cells;
  return [
    node(cardId(card), card, ['card', kind], { components: [id], card: cardId(card) }),
    ...cells.map((cell) => node(`task-${cell.task}`, cell, ['cell', card.tasks], { card: cardId(card) })),
  ];
}

function linkEdge(
  link: Link,
  ends: [Anchor, Anchor],
  curve: Curve,
  classes: string[],
  scene: Scene,
): ElementDefinition {
  const data = { components: [link.edge.from, link.edge.to], ...(scene.byWorker && { lane: link.lane }) };
  return edge(...ends, curve, link.returns ? [...classes, 'returns'] : classes, data);
}

function linkElements(link: Link, scene: Scene): ElementDefinition[] {
  const [start, end] = [linkAnchor(link, 0), linkAnchor(link, -1)];
  return [
    node(start.id, start, []),
    node(end.id, end, []),
    linkEdge(link, [start, end], link.curve, [], scene),
  ];
}

function wireElement({ link, direction, card, curve }: Wire, scene: Scene): ElementDefinition {
  if (direction === 'in') return linkEdge(link, [cardAnchor(card), linkAnchor(link, 0)], curve, [], scene);
  const classes = card.lane === link.lane ? ['out'] : ['out', 'remote'];
  return linkEdge(link, [linkAnchor(link, -1), cardAnchor(card)], curve, classes, scene);
}

function ackerElements(scene: Scene): ElementDefinition[] {
  const acker = scene.cards.find(({ component }) => component.kind === 'acker');
  if (!acker || scene.byWorker || scene.cards.length > MOST_CARDS_WIRED_TO_ACKERS) return [];
  return scene.cards
    .filter((card) => card !== acker)
    .map((card) => {
      const curve = alongRail({ card, cell: null }, { card: acker, cell: null }, scene);
      return edge(cardAnchor(card), cardAnchor(acker), curve, ['acking', 'out']);
    });
}

export function elementsOf(scene: Scene, { links, wires }: Wiring): ElementDefinition[] {
  return [
    node('bounds', scene.bounds, []),
    ...scene.lanes.map((box, lane) => node(`lane-${lane}`, box, ['lane'], { lane })),
    ...scene.cards.flatMap(cardElements),
    ...links.flatMap((link) => linkElements(link, scene)),
    ...wires.map((wire) => wireElement(wire, scene)),
    ...ackerElements(scene),
  ];
}
