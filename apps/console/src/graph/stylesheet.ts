import type { EdgeSingular, StylesheetJson } from "cytoscape";
import { FONT } from "../ui/font.ts";

export type Scheme = "light" | "dark";

// A canvas cannot read CSS variables. These follow globals.css.
export const COLOURS = {
  light: { canvas: "#f7f8fa", text: "#1a1f29", muted: "#5b6472", line: "#b4bbc7", accent: "#364fc7", alarm: "#c92a2a" },
  dark: { canvas: "#111318", text: "#e4e7ec", muted: "#a0a8b5", line: "#4d5563", accent: "#91a7ff", alarm: "#ff8787" },
};

export const EDGE_FONT_SIZE = 11;

export function stylesheet(scheme: Scheme): StylesheetJson {
  const { canvas, text, muted, line, accent, alarm } = COLOURS[scheme];
  const label = {
    "font-family": FONT,
    "text-background-color": canvas,
    "text-background-opacity": 1,
    "text-background-padding": "1.5px",
    "text-events": "yes",
    "overlay-opacity": 0,
  } as const;
  return [
    {
      selector: "node",
      style: {
        ...label,
        label: "data(label)",
        width: 20,
        height: 20,
        "background-color": "data(colour)",
        color: text,
        "font-size": 13,
        "font-weight": 500,
        "line-height": 1.15,
        "text-valign": "bottom",
        "text-margin-y": 5,
        "text-wrap": "wrap",
        "text-max-width": "112px",
      },
    },
    {
      selector: "node[?centre]",
      style: {
        width: 32,
        height: 32,
        "font-size": 14,
        "font-weight": 700,
        "text-margin-y": 9,
        "text-max-width": "150px",
        "underlay-color": "data(colour)",
        "underlay-opacity": 0.2,
        "underlay-padding": 6,
        "underlay-shape": "ellipse",
      },
    },
    { selector: "node.above", style: { "text-valign": "top", "text-margin-y": -5 } },
    { selector: "node[?faded]", style: { "background-opacity": 0.3, color: muted } },
    { selector: "node.chosen", style: { color: accent, "border-width": 3, "border-color": accent } },
    { selector: "node.hovered", style: { color: accent } },
    {
      selector: "edge",
      style: {
        ...label,
        width: 1.3,
        "curve-style": "straight",
        "line-color": line,
        "source-arrow-color": line,
        "target-arrow-color": line,
        "source-distance-from-node": 3,
        "target-distance-from-node": 3,
        "arrow-scale": 0.85,
        color: muted,
        "font-size": EDGE_FONT_SIZE,
        "text-margin-x": (edge: EdgeSingular) => edge.data("shiftX") ?? 0,
        "text-margin-y": (edge: EdgeSingular) => edge.data("shiftY") ?? 0,
      },
    },
    { selector: "edge:loop", style: { "curve-style": "bezier" } },
    { selector: "edge[?labelled], edge.hovered", style: { label: "data(label)" } },
    // Above the unlabelled lines that would otherwise strike through its label.
    { selector: "edge[?labelled]", style: { "z-index": 1 } },
    { selector: "edge[?forward]", style: { "target-arrow-shape": "triangle" } },
    { selector: "edge[?backward]", style: { "source-arrow-shape": "triangle" } },
    { selector: "edge[?faded]", style: { "line-style": "dashed", "line-dash-pattern": [4, 4] } },
    { selector: "edge[?disputed]", style: inColour(alarm) },
    { selector: "edge.hovered, edge.chosen", style: { ...inColour(accent), width: 2, "z-index": 2 } },
  ];
}

function inColour(colour: string): Record<string, string> {
  return { color: colour, "line-color": colour, "source-arrow-color": colour, "target-arrow-color": colour };
}
