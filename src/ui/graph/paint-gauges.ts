/** Paints the text, and all that changes with the run. Restyling Cytoscape's nodes that often would drop frames. */
import type { Palette } from '../theme.svelte';
import type { Trail } from './follow/trail';
import type { CardGauge, ExecutorGauge } from './gauges';
import { TEXT_INSET } from './layout/card';
import type { Card, Cell } from './layout/card';
import { between, bottom, boxBetween, distance, left, right, top } from './layout/geometry';
import type { Box, Path } from './layout/geometry';
import type { Link } from './layout/scene';
import { setFont, writeAt } from './ruler';
import { laneColor } from './stylesheet';
import { BADGE_PADDING } from './writing';
import type { Writing } from './writing';

/** The opacity of all that is not being followed. */
export const DIM = 0.25;
const MOST_WAYS_HOME = 6;
const CHEVRON_PITCH = 70;

export class GaugePainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly palette: Palette,
    private readonly trail: Trail | null,
  ) {}

  /** Many would be a tangle, so only the first few are drawn. */
  waysHome(paths: Path[]): void {
    this.dimUnlessLit(null);
    this.context.setLineDash([1.5, 4]);
    this.stroke(paths.slice(0, MOST_WAYS_HOME), this.palette.borderStrong, 1.25);
    this.context.setLineDash([]);
  }

  /** Where a wire runs against the flow, it shows which way it goes. */
  chevrons(link: Link): void {
    const { context } = this;
    this.dimUnlessLit(null);
    for (const [from, to] of link.backward) {
      const count = Math.max(Math.round(distance(from, to) / CHEVRON_PITCH), 1);
      context.beginPath();
      for (let index = 0; index < count; index++) {
        const { x, y } = between(from, to, (index + 0.5) / count);
        const [dx, dy] = [Math.sign(to.x - from.x) * 4, Math.sign(to.y - from.y) * 4];
        context.moveTo(x - dx - dy, y - dy - dx);
        context.lineTo(x + dx / 2, y + dy / 2);
        context.lineTo(x - dx + dy, y - dy + dx);
      }
      context.strokeStyle = link.returns ? this.palette.accent : this.palette.wire;
      context.lineWidth = 1.75;
      context.stroke();
    }
  }

  card(card: Card, { meter, figure, executors }: CardGauge): void {
    const { palette } = this;
    this.dimUnlessLit(card);
    if (meter > 0) {
      const [from, to, y] = [
        left(card.header) + TEXT_INSET,
        right(card.header) - TEXT_INSET,
        bottom(card.header) - 4,
      ];
      const color = palette[!figure || figure.tone === 'textMuted' ? 'accent' : figure.tone];
      this.fill(boxBetween(from, y, to, y + 3), 1.5, palette.border);
      this.fill(boxBetween(from, y, from + Math.max((to - from) * meter, 3), y + 3), 1.5, color);
    }
    if (card.tasks === 'none') return;
    for (const cell of card.cells) if (executors[cell.executor]) this.cell(cell, executors[cell.executor]);
  }

  /** The wires that what is followed has taken, and the tasks that it has reached. */
  lightTrail(): void {
    const { context, trail } = this;
    if (!trail) return;
    const color = trail.color(this.palette);
    context.globalAlpha = 1;
    this.stroke(trail.paths, color, 2);
    for (const cell of trail.cells) {
      this.fill(cell, 4, `${color}26`);
      context.stroke();
    }
  }

  writing(writing: Writing): void {
    const { context, palette } = this;
    const { role, text, font, tone, owner, x, y, width, height } = writing;
    const color = typeof tone === 'number' ? laneColor(palette, tone) : palette[tone];
    this.dimUnlessLit(owner);
    if (role === 'badge')
      this.fill({ x, y, width: width + 2 * BADGE_PADDING, height: height + 4 }, height, color);
    setFont(context, font, palette.fontSans);
    context.fillStyle = role === 'badge' ? palette.surface : color;
    writeAt(context, text, x, y, font);
  }

  private dimUnlessLit(owner: Card | Link | null): void {
    this.context.globalAlpha = !this.trail || (owner && this.trail.lit.has(owner)) ? 1 : DIM;
  }

  private stroke(paths: Path[], color: string, width: number): void {
    const { context } = this;
    context.beginPath();
    for (const { points } of paths)
      points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
    context.lineWidth = width;
    context.strokeStyle = color;
    context.stroke();
  }

  private fill(box: Box, radius: number, color: string): void {
    const { context } = this;
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(left(box), top(box), box.width, box.height, radius);
    context.fill();
  }

  private cell(cell: Cell, { tone, fill, halted }: ExecutorGauge): void {
    const color = this.palette[tone === 'textMuted' ? 'warn' : tone];
    const end = left(cell) + Math.max(cell.width * fill, 3);
    if (halted) this.hatch(cell, color);
    else if (fill > 0) this.fill(boxBetween(left(cell), top(cell), end, bottom(cell)), 3, `${color}40`);
  }

  private hatch(cell: Cell, color: string): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.roundRect(left(cell), top(cell), cell.width, cell.height, 4);
    context.clip();
    context.beginPath();
    for (let x = left(cell) - cell.height; x < right(cell); x += 6) {
      context.moveTo(x, bottom(cell));
      context.lineTo(x + cell.height, top(cell));
    }
    context.strokeStyle = `${color}38`;
    context.lineWidth = 2;
    context.stroke();
    context.restore();
  }
}
