import type uPlot from 'uplot';
import { clockTime, compact } from '../common/format';
import type { Palette } from '../theme.svelte';
import { colorOf, DASHES, MARKER_SIGNS } from './chart';
import type { Chart, Series } from './chart';

const SHORTEST_SPAN_MS = 10_000;
/** The value axis runs this far past the highest value. */
export const HEADROOM = 1.1;
/** Above and below the area in which lines are drawn. */
export const PLOT_INSETS_PX = { top: 12, bottom: 20 };
const TICKS_MS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 10_800, 43_200, 172_800].map(
  (seconds) => seconds * 1000,
);

export type SeriesStyle = Pick<Series, 'color' | 'line' | 'filled'>;

interface PlotSetup {
  styles: SeriesStyle[];
  palette: Palette;
  /** Without axes, signs or a cursor. */
  bare: boolean;
  /** It changes while a plot lives, so it is read afresh at each redraw. */
  chart: () => Chart;
  onhover: (timeMs: number | null) => void;
}

function drawOverlay(plot: uPlot, { chart, palette, bare }: PlotSetup): void {
  const { markers = [], reference } = chart();
  const { ctx, bbox } = plot;
  const pixel = devicePixelRatio;
  const rule = (color: string, dash: number[], from: [number, number], to: [number, number]): void => {
    ctx.strokeStyle = ctx.fillStyle = color;
    ctx.setLineDash(dash.map((length) => length * pixel));
    ctx.beginPath();
    ctx.moveTo(...from);
    ctx.lineTo(...to);
    ctx.stroke();
  };
  ctx.save();
  ctx.lineWidth = pixel;
  ctx.font = `${11 * pixel}px ${palette.fontSans}`;
  ctx.textBaseline = 'bottom';
  ctx.textAlign = 'center';
  for (const { timeMs, kind } of markers) {
    const x = Math.round(plot.valToPos(timeMs, 'x', true));
    if (!(x >= bbox.left && x <= bbox.left + bbox.width)) continue;
    const color = kind === 'action' ? palette.textMuted : palette.warn;
    rule(color, [2, 3], [x, bbox.top], [x, bbox.top + bbox.height]);
    if (!bare) ctx.fillText(MARKER_SIGNS[kind], x, bbox.top + pixel);
  }
  if (reference) {
    const y = Math.round(plot.valToPos(reference.value, 'y', true));
    rule(palette.textMuted, DASHES.dashed, [bbox.left, y], [bbox.left + bbox.width, y]);
    ctx.textAlign = 'left';
    if (!bare) ctx.fillText(reference.label, bbox.left + 4 * pixel, y - 2 * pixel);
  }
  ctx.restore();
}

/** What decides how a chart without axes looks. Level lines across its whole width look the same however long they grow. */
export function lookOf(chart: Chart): Chart {
  const { series, markers = [], fromMs = 0 } = chart;
  const isLevel = ({ timesMs, values }: Series): boolean =>
    (timesMs.at(-1) ?? 0) - fromMs >= SHORTEST_SPAN_MS && values.every((value) => value === values[0]);
  if (markers.length > 0 || !series.every(isLevel)) return chart;
  return { ...chart, series: series.map((one) => ({ ...one, timesMs: [], values: [one.values[0]] })) };
}

export function plotOptions(setup: PlotSetup): uPlot.Options {
  const { styles, palette, bare, chart, onhover } = setup;
  const axis: uPlot.Axis = {
    stroke: palette.textMuted,
    font: `11px ${palette.fontSans}`,
    ticks: { show: false },
    grid: { stroke: palette.border, width: 1 },
    gap: 4,
    show: !bare,
  };
  return {
    width: 0,
    height: 0,
    padding: bare ? [1, 2, 1, 0] : [PLOT_INSETS_PX.top, 14, 0, 0],
    legend: { show: false },
    cursor: { show: !bare, y: false, drag: { x: false, y: false }, points: { size: 6 } },
    scales: {
      x: {
        time: false,
        range: (plot) => {
          const { fromMs = 0 } = chart();
          const timesMs = plot.data[0];
          return [fromMs, Math.max(timesMs[timesMs.length - 1] ?? 0, fromMs + SHORTEST_SPAN_MS)];
        },
      },
      y: {
        range: (_plot, _min, max) => [
          0,
          Math.max(max ?? 0, chart().max ?? 0, chart().reference?.value ?? 0) * HEADROOM || 1,
        ],
      },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        size: PLOT_INSETS_PX.bottom,
        incrs: TICKS_MS,
        values: (_plot, ticks) => ticks.map((tick) => clockTime(tick)),
      },
      {
        ...axis,
        size: 54,
        space: 24,
        values: (_plot, ticks) => ticks.map((tick) => (chart().format ?? compact)(tick)),
      },
    ],
    series: [
      {},
      ...styles.map(({ color, line = 'solid', filled }): uPlot.Series => {
        const stroke = colorOf(color, palette);
        return {
          stroke,
          width: 1.5,
          dash: DASHES[line].map((length) => length * devicePixelRatio),
          fill: filled ? `${stroke}1f` : undefined,
          points: {
            show: false,
            size: 4,
            fill: stroke,
            filter: (plot, index) => lonePoints(plot.data[index]),
          },
        };
      }),
    ],
    hooks: {
      draw: [(plot): void => drawOverlay(plot, setup)],
      setCursor: [({ cursor, data }): void => onhover(data[0][cursor.idx ?? -1] ?? null)],
    },
  };
}

/** A value with a gap on both sides has no line, so it needs a dot to be seen. */
function lonePoints(values: ArrayLike<number | null | undefined>): number[] {
  const known = Array.from(values, (value, index) => ({ value, index })).filter(
    ({ value }) => value !== undefined,
  );
  const isGap = (position: number): boolean => (known[position]?.value ?? null) === null;
  return known.filter((_, at) => !isGap(at) && isGap(at - 1) && isGap(at + 1)).map(({ index }) => index);
}
