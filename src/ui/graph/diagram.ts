/** Cytoscape's part: the still picture of the topology, with panning and zooming. */
import cytoscape from 'cytoscape';
import type { Core } from 'cytoscape';
import type { Palette } from '../theme.svelte';
import { cardId, elementsOf } from './elements';
import { inScene, onScreen } from './layer';
import type { Viewport } from './layer';
import type { Card } from './layout/card';
import { bottom, boxBetween, distance, left, right, top } from './layout/geometry';
import type { Box, Point } from './layout/geometry';
import type { Scene } from './layout/scene';
import type { Wiring } from './layout/wires';
import { DIM } from './paint-gauges';
import { parkWhenIdle } from './park-renderer';
import { stylesheetOf } from './stylesheet';

const MOST_ZOOM = 4;
const ZOOM_STEP = 1.4;
/** How much of a graph stays in view, however far it is dragged. */
const KEPT_IN_VIEW_PX = 40;

export interface DiagramListener {
  onViewport(): void;
  /** The picture has left its home. */
  onMove(): void;
  /** The user has zoomed. */
  onZoom(zoom: number): void;
  onTap(point: Point): void;
}

export class Diagram {
  private readonly cy: Core;
  private scene: Scene | null = null;
  /** It keeps fitting its pane until the user pans or zooms. */
  private isHome = true;

  constructor(
    container: HTMLElement,
    private readonly listener: DiagramListener,
  ) {
    this.cy = cytoscape({
      container,
      maxZoom: MOST_ZOOM,
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
      layout: { name: 'preset' },
    });
    parkWhenIdle(this.cy);
    this.cy.on('dragpan', () => this.moved());
    for (const event of ['scrollzoom', 'pinchzoom']) this.cy.on(event, () => this.zoomed());
    this.cy.on('tap', ({ position }) => listener.onTap(position));
    this.cy.on('viewport', () => listener.onViewport());
  }

  get viewport(): Viewport {
    return { zoom: this.cy.zoom(), pan: { ...this.cy.pan() } };
  }

  /** The part of the scene that is in view. */
  get view(): Box {
    const { x1, y1, x2, y2 } = this.cy.extent();
    return boxBetween(x1, y1, x2, y2);
  }

  /** If the user has moved the picture, the card in its middle stays where it is. So does the one named by `held`. */
  show(scene: Scene, wiring: Wiring, held: string | null): void {
    const { cy, view, viewport } = this;
    const isSame = (a: Card, b: Card): boolean => a.component.id === b.component.id && a.lane === b.lane;
    const [before] = (this.scene?.cards ?? [])
      .filter(({ component }) => (held === null ? !this.isHome : component.id === held))
      .sort((a, b) => distance(a, view) - distance(b, view));
    const after = before && scene.cards.find((card) => isSame(card, before));
    const zoom = Math.max(viewport.zoom * (scene.zoom / (this.scene?.zoom ?? 1)), 1);
    this.scene = scene;
    cy.batch(() => {
      cy.elements().remove();
      cy.add(elementsOf(scene, wiring));
    });
    if (!after) return this.home();
    cy.minZoom(Math.min(this.wholeZoom(), scene.zoom));
    this.pin(after, onScreen(before, viewport), zoom);
  }

  restyle(palette: Palette): void {
    this.cy.style(stylesheetOf(palette, DIM));
  }

  /** Marks a component's cards, and its wires so that they can be followed through a tangle. */
  mark(className: 'selected' | 'highlighted', component: string | null): void {
    this.cy.elements(`.${className}`).removeClass(className);
    this.cy
      .filter(
        (element) => (element.data('components') as string[] | undefined)?.includes(component!) ?? false,
      )
      .addClass(className);
  }

  /** Dims all but these cards. With null, dims nothing. */
  light(cards: Card[] | null): void {
    const lit = new Set(cards?.map(cardId));
    this.cy.batch(() =>
      this.cy.elements().forEach((element) => {
        element.toggleClass('dim', cards !== null && !lit.has(element.data('card') as string));
      }),
    );
  }

  resize(): void {
    this.cy.resize();
    if (this.isHome) this.home();
  }

  /** At the scene's own size: in the middle of the pane or, if it is larger than that, from its first spout on. */
  home(): void {
    const { scene, cy } = this;
    this.isHome = true;
    if (!scene || cy.width() === 0 || cy.height() === 0) return;
    const { bounds, zoom } = scene;
    const [first = bounds] = scene.cards.filter(({ component }) => component.kind === 'spout');
    const centre = (wanted: number, from: number, to: number, pane: number): number =>
      (to - from) * zoom <= pane
        ? (from + to) / 2
        : Math.min(Math.max(wanted, from + pane / 2 / zoom), to - pane / 2 / zoom);
    const start = scene.byWorker ? { x: left(bounds), y: top(bounds) } : first;
    const x = centre(start.x, left(bounds), right(bounds), cy.width());
    const y = centre(start.y, top(bounds), bottom(bounds), cy.height());
    cy.minZoom(Math.min(this.wholeZoom(), zoom));
    this.pin({ x, y }, this.middle(), zoom);
  }

  /** Goes home. From there, a graph that is larger than the pane is shown whole. */
  fit(): void {
    if (!this.scene || !this.isHome || this.wholeZoom() >= this.scene.zoom) return this.home();
    this.isHome = false;
    this.pin(this.scene.bounds, this.middle(), this.wholeZoom());
  }

  zoomStep(direction: 1 | -1): void {
    const { cy } = this;
    const level = cy.zoom() * ZOOM_STEP ** direction;
    if (this.scene && level <= cy.minZoom()) this.pin(this.scene.bounds, this.middle(), cy.minZoom());
    else cy.zoom({ level, renderedPosition: this.middle() });
    this.zoomed();
  }

  panBy(offset: Point): void {
    this.cy.panBy(offset);
    this.moved();
  }

  /** Pans to a box if any of it is out of sight. */
  reveal(box: Box): void {
    const { view } = this;
    const isInView =
      left(box) >= left(view) &&
      right(box) <= right(view) &&
      top(box) >= top(view) &&
      bottom(box) <= bottom(view);
    if (isInView) return;
    this.isHome = false;
    this.listener.onMove();
    this.pin(box, this.middle(), this.cy.zoom());
  }

  /** The whole scene, whatever part of it is in view, and the corner of the box that the picture covers. */
  async picture(scale: number, background: string): Promise<{ image: ImageBitmap; corner: Point }> {
    const { x1, y1 } = this.cy.elements().boundingBox();
    const png = this.cy.png({ output: 'blob-promise', full: true, scale, bg: background });
    return { image: await createImageBitmap(await png), corner: { x: x1, y: y1 } };
  }

  destroy(): void {
    this.cy.destroy();
  }

  private middle(): Point {
    return { x: this.cy.width() / 2, y: this.cy.height() / 2 };
  }

  private wholeZoom(): number {
    const { width, height } = this.scene!.bounds;
    return Math.min(this.cy.width() / width, this.cy.height() / height);
  }

  /** Puts a point of the scene at a point of the pane. */
  private pin(point: Point, at: Point, zoom: number): void {
    this.cy.viewport({ zoom, pan: { x: at.x - point.x * zoom, y: at.y - point.y * zoom } });
  }

  private zoomed(): void {
    this.moved();
    this.listener.onZoom(this.cy.zoom());
  }

  private moved(): void {
    const { scene, view, viewport } = this;
    this.isHome = false;
    this.listener.onMove();
    if (!scene) return;
    const { bounds } = scene;
    const centre = inScene(this.middle(), viewport);
    const within = (position: number, middle: number, sizes: number): number => {
      const reach = sizes / 2 - KEPT_IN_VIEW_PX / viewport.zoom;
      return Math.min(Math.max(position, middle - reach), middle + reach);
    };
    const x = within(centre.x, bounds.x, bounds.width + view.width);
    const y = within(centre.y, bounds.y, bounds.height + view.height);
    if (x !== centre.x || y !== centre.y) this.pin({ x, y }, this.middle(), viewport.zoom);
  }
}
