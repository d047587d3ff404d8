import type { NodeSingular, StylesheetJson } from 'cytoscape';
import type { Palette } from '../theme.svelte';

/** Neighbouring lanes get hues that lie far apart. */
const LANE_HUES = [2, 1, 3, 5, 4, 0, 6, 7];

export function laneColor({ keys }: Palette, lane: number): string {
  return keys[LANE_HUES[lane % LANE_HUES.length]];
}

/** Cytoscape writes no text here. It caches labels as pictures, which blur; see `writing.ts`. */
export function stylesheetOf(palette: Palette, dimOpacity: number): StylesheetJson {
  const colored = (color: unknown): object => ({ 'line-color': color, 'target-arrow-color': color });
  const ofLane = (element: NodeSingular): string => laneColor(palette, element.data('lane') as number);
  const rules: Record<string, object> = {
    core: { 'active-bg-opacity': 0 },
    node: {
      width: 'data(width)',
      height: 'data(height)',
      shape: 'round-rectangle',
      'background-opacity': 0,
      'overlay-opacity': 0,
      'z-index-compare': 'manual',
      events: 'no',
    },
    '.lane': {
      'background-color': ofLane,
      'background-opacity': 0.07,
      'border-color': ofLane,
      'border-opacity': 0.45,
      'border-width': 1,
      'corner-radius': 10,
      'z-index': 0,
    },
    '.card': {
      'background-color': palette.surfaceRaised,
      'background-opacity': 1,
      'border-color': palette.borderStrong,
      'border-width': 1,
      'corner-radius': 8,
      'z-index': 2,
    },
    '.spout': { 'background-color': palette.accentSoft },
    '.acker': { 'border-style': 'dashed' },
    '.card.selected': { 'border-color': palette.accent, 'border-width': 2 },
    '.card.highlighted': {
      'border-color': palette.accent,
      'border-width': 2,
      'underlay-color': palette.accent,
      'underlay-opacity': 0.25,
      'underlay-padding': 7,
    },
    '.cell': {
      'background-color': palette.surfaceSunken,
      'background-opacity': 1,
      'border-color': palette.border,
      'border-width': 1,
      'corner-radius': 4,
      'z-index': 3,
    },
    '.squares': { 'border-color': palette.borderStrong, 'corner-radius': 2 },
    edge: {
      ...colored(palette.wire),
      width: 1.5,
      'curve-style': 'straight',
      'arrow-scale': 0.8,
      'source-endpoint': 'data(start)',
      'target-endpoint': 'data(end)',
      'z-index-compare': 'manual',
      'z-index': 1,
      events: 'no',
    },
    'edge[weights]': {
      'curve-style': 'unbundled-bezier',
      'edge-distances': 'endpoints',
      'control-point-weights': 'data(weights)',
      'control-point-distances': 'data(distances)',
    },
    '.out': { 'target-arrow-shape': 'triangle' },
    'edge[lane]': colored(ofLane),
    '.returns': colored(palette.accent),
    'edge.selected': { ...colored(palette.text), 'z-index': 5 },
    '.remote': { 'line-style': 'dashed', 'line-dash-pattern': [4, 3] },
    '.acking': { ...colored(palette.borderStrong), 'line-style': 'dashed', 'line-dash-pattern': [1.5, 4] },
    '.dim': { opacity: dimOpacity },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
