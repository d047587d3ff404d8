/** Keeps the three pictures in step: Cytoscape's diagram, the text and gauges over it, and the dots over those. */
import type { Hop } from '../../insight/traces/hops';
import type { Frame } from '../../runtime/protocol';
import type { Palette } from '../theme.svelte';
import { Diagram } from './diagram';
import { keyOf } from './dots/keys';
import type { MarkKind } from './dots/marks';
import { DotPainter } from './dots/paint-dots';
import { Player } from './dots/player';
import { Router } from './dots/router';
import type { Dot, PlacedDot } from './dots/traffic';
import { trailOf } from './follow/trail';
import type { Trail } from './follow/trail';
import { gaugesOf } from './gauges';
import type { GaugeOptions, Gauges } from './gauges';
import { Layer } from './layer';
import type { Viewport } from './layer';
import type { Card } from './layout/card';
import { boundsOf, distance, overlap } from './layout/geometry';
import type { Box, Point } from './layout/geometry';
import type { Scene } from './layout/scene';
import type { Measure } from './layout/type';
import { wiringOf } from './layout/wires';
import type { Wiring } from './layout/wires';
import { GaugePainter } from './paint-gauges';
import { writingsOf } from './writing';
import type { Sight, Writing } from './writing';

export interface Setup {
  diagram: HTMLElement;
  gauges: HTMLCanvasElement;
  dots: HTMLCanvasElement;
  measure: Measure;
  shows: GaugeOptions['shows'];
  onPick(target: Target | null): void;
  onZoom(zoom: number): void;
}

export type Target = { dot: PlacedDot } | { card: Card };

/** A key, whose dots travel as they come; or the hops of a journey, of which the one at `index` travels. */
export type Followed = { key: string } | { hops: Hop[]; index: number };

const DOT_REACH_PX = 12;
const PNG_SCALE = 2;
const PNG_LONGEST_SIDE_PX = 8000;

export class GraphView {
  viewport: Viewport = $state.raw({ zoom: 1, pan: { x: 0, y: 0 } });
  /** The dots in view while they stand still. */
  frozenDots: PlacedDot[] = $state.raw([]);
  /** Whether the picture has ever been panned or zoomed. */
  wasMoved = $state(false);
  tuplesPerDot = $state(1);
  /** The kinds of dot that this run has had. */
  kinds: MarkKind[] = $state.raw([]);
  wiring: Wiring = $state.raw({ links: [], wires: [] });
  /** One hop for each way that the followed key has taken. */
  keyWays: Hop[] = $state.raw([]);

  glances: GaugeOptions['glances'];

  readonly diagram: Diagram;
  readonly player: Player;
  private readonly gaugeLayer: Layer;
  private readonly dotLayer: Layer;
  private gauges: Gauges;
  private writings: Writing[] = [];
  private router: Router;
  private followed: Followed | null = null;
  private trail: Trail | null = null;
  private progress = 1;
  /** Labels that were painted in the last frame, by which their dots can be picked too. */
  private labels: Map<Dot, Box> | null = null;

  constructor(
    private readonly setup: Setup,
    private scene: Scene,
    private palette: Palette,
  ) {
    this.gaugeLayer = new Layer(setup.gauges);
    this.dotLayer = new Layer(setup.dots);
    this.gauges = gaugesOf(scene, null, { counting: false, shows: setup.shows });
    this.router = new Router(scene);
    this.player = new Player(
      this.router,
      () => this.advance(),
      () => (this.frozenDots = this.player.traffic.placed()),
    );
    this.diagram = new Diagram(setup.diagram, {
      onViewport: () => this.repaint(),
      onMove: () => (this.wasMoved = true),
      onZoom: setup.onZoom,
      onTap: (point) => setup.onPick(this.targetAt(point)),
    });
  }

  /** `held` names a component that is to stay where it is on the screen. */
  setScene(scene: Scene, frame: Frame | null, held: string | null): void {
    this.scene = scene;
    this.wiring = wiringOf(scene);
    this.gauges = this.gaugesFor(frame);
    this.router = new Router(scene, this.setup.shows('acks'));
    this.player.reroute(this.router);
    this.frozenDots = this.player.isMoving ? [] : this.player.traffic.placed();
    this.diagram.show(scene, this.wiring, held);
    this.relight();
  }

  setPalette(palette: Palette): void {
    this.palette = palette;
    this.diagram.restyle(palette);
    this.repaint();
  }

  setFigures(frame: Frame | null): void {
    const gauges = this.gaugesFor(frame);
    if (JSON.stringify(gauges) === JSON.stringify(this.gauges)) return;
    this.gauges = gauges;
    this.repaintGauges();
    if (!this.player.isMoving) this.repaintDots();
  }

  follow(followed: Followed | null): void {
    const before = this.travelling();
    this.followed = followed;
    this.player.traffic.keys.followed = followed && 'key' in followed ? followed.key : null;
    this.relight();
    const now = this.travelling();
    if (now && now.dot.path !== before?.dot.path) this.diagram.reveal(boundsOf(now.dot.path.points, 8));
  }

  setProgress(progress: number): void {
    this.progress = progress;
    this.repaintDots();
  }

  receive(frame: Frame): void {
    const waysHome = this.router.waysHome.size;
    this.player.receive(frame);
    if (this.router.waysHome.size > waysHome) this.repaintGauges();
    if (!frame.paused && this.frozenDots.length > 0) this.frozenDots = [];
    const { tuplesPerDot, kinds } = this.player.traffic;
    this.tuplesPerDot = tuplesPerDot;
    if ([...kinds].join() !== this.kinds.join()) this.kinds = [...kinds];
  }

  resize(width: number, height: number): void {
    this.gaugeLayer.resize(width, height);
    this.dotLayer.resize(width, height);
    this.diagram.resize();
    this.repaint();
  }

  /** The dot whose label is under a point of the scene, or the nearest within reach, or else the card under it. */
  targetAt(point: Point): Target | null {
    const spot = { ...point, width: 0, height: 0 };
    const reach = (placed: PlacedDot): number => {
      const label = this.labels?.get(placed.dot);
      return label && overlap(label, spot) ? 0 : distance(placed, point) * this.viewport.zoom;
    };
    const [dot] = this.player.traffic
      .placed()
      .filter((placed) => reach(placed) <= DOT_REACH_PX)
      .sort(
        (a, b) => Math.min(reach(a), 1) - Math.min(reach(b), 1) || distance(a, point) - distance(b, point),
      );
    const card = this.scene.cards.find((box) => overlap(box, spot));
    // A dot that merely passes over a card must not take a click that was meant for the card.
    if (dot && !(card && this.player.isMoving)) return { dot };
    return card ? { card } : null;
  }

  async toPng(): Promise<Blob> {
    const { bounds } = this.scene;
    const scale = Math.min(PNG_SCALE, PNG_LONGEST_SIDE_PX / Math.max(bounds.width, bounds.height));
    const { image, corner } = await this.diagram.picture(scale, this.palette.surfaceSunken);
    const { width, height } = image;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    context.drawImage(image, 0, 0);
    context.setTransform(scale, 0, 0, scale, -corner.x * scale, -corner.y * scale);
    this.paintDots(context, scale, this.paintGauges(context, { view: bounds, zoom: scale }));
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
  }

  destroy(): void {
    this.player.destroy();
    this.diagram.destroy();
  }

  private gaugesFor(frame: Frame | null): Gauges {
    const counting = this.player.stepping || this.player.slowMotion;
    return gaugesOf(this.scene, frame, { counting, shows: this.setup.shows, glances: this.glances });
  }

  /** The dots have moved on, and one may have taken the followed key somewhere new. */
  private advance(): void {
    const { keys } = this.player.traffic;
    if (keys.followed !== null && keys.waysOf(keys.followed).length !== this.keyWays.length) this.relight();
    else this.repaintDots();
  }

  private relight(): void {
    const { followed, router } = this;
    const { keys } = this.player.traffic;
    if (followed && 'key' in followed) {
      this.keyWays = keys.waysOf(followed.key);
      this.trail = trailOf(this.keyWays, router, keys.colorOf(followed.key));
    } else this.trail = followed && trailOf(followed.hops.slice(0, followed.index + 1), router, null);
    this.diagram.light(this.trail?.cards ?? null);
    this.repaint();
  }

  /** The one dot of a journey. */
  private travelling(): PlacedDot | null {
    const { followed, progress } = this;
    const hop = followed && 'hops' in followed ? followed.hops[followed.index] : undefined;
    const path = hop && this.router.pathOf(hop);
    if (!hop || !path) return null;
    return {
      ...path.at(progress),
      progress,
      dot: { hop, path, departMs: 0, arriveMs: 0, ...this.player.traffic.lookOf(hop), labelled: true },
    };
  }

  private repaint(): void {
    this.viewport = this.diagram.viewport;
    this.repaintGauges();
    this.repaintDots();
  }

  private repaintGauges(): void {
    const { viewport, view } = this.diagram;
    this.writings = this.paintGauges(this.gaugeLayer.begin(viewport, this.scene.bounds), {
      view,
      zoom: viewport.zoom,
    });
  }

  private repaintDots(): void {
    const { viewport } = this.diagram;
    this.paintDots(this.dotLayer.begin(viewport, this.scene.bounds), viewport.zoom, this.writings);
  }

  private paintGauges(context: CanvasRenderingContext2D, sight: Sight): Writing[] {
    const { scene, gauges, wiring } = this;
    const painter = new GaugePainter(context, this.palette, this.trail);
    const writings = writingsOf(scene, wiring.links, gauges, sight, this.setup.measure);
    painter.waysHome([...this.router.waysHome.values()]);
    for (const link of wiring.links) painter.chevrons(link);
    scene.cards.forEach(
      (card, index) => overlap(card, sight.view) && painter.card(card, gauges.cards[index]),
    );
    painter.lightTrail();
    for (const writing of writings) painter.writing(writing);
    context.globalAlpha = 1;
    return writings;
  }

  private paintDots(context: CanvasRenderingContext2D, zoom: number, writings: Writing[]): void {
    const { palette, scene, followed } = this;
    const { traffic } = this.player;
    const painter = new DotPainter(context, { palette, scene, zoom, writings, measure: this.setup.measure });
    const dots = traffic.placed();
    if (!followed) {
      painter.recentKeys(scene.cards, traffic.keys.recentAt);
      this.labels = painter.dots(dots);
      return;
    }
    const isOfKey = ({ dot: { hop } }: PlacedDot): boolean =>
      hop.kind === 'tuple' && keyOf(hop) === traffic.keys.followed;
    const own = this.travelling();
    painter.faint(dots.filter((placed) => !isOfKey(placed)));
    this.labels = painter.dots(own ? [own] : dots.filter(isOfKey), true);
  }
}
