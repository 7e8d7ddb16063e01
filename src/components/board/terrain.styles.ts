import { css } from 'lit';

/** The printed board keeps its colours in both themes. */
export const terrainStyles = css`
  .track {
    fill: light-dark(#4a3324, #2a2236);
    stroke: #c49a55;
    stroke-width: 5;
  }
  .ticks {
    stroke: #c49a55;
    stroke-width: 3;
  }
  .sector {
    fill: #ecd29c;
    font-size: 38px;
  }
  .ground {
    fill: #ebcd90;
    stroke: #5a3817;
    stroke-width: 4;
  }
  .sand.shade-1 {
    fill: #f3dead;
  }
  .sand.shade-2 {
    fill: #e4be7c;
  }
  .sand.shade-3 {
    fill: #efd59f;
  }
  .ground.rock {
    fill: #96694a;
  }
  .ground.rock:is(.shade-1, .shade-2) {
    fill: #8a5f44;
  }
  .ground.stronghold {
    fill: url(#keep);
    stroke: #35100b;
    stroke-width: 7;
  }
  .ground.polar {
    fill: url(#ice);
  }
  .grain {
    fill: url(#ripples);
  }
  .grain.rock {
    fill: url(#crags);
  }
  .towers {
    fill: #e9b872;
    opacity: 0.5;
  }
  .sector-lines {
    stroke: #4a2a0e;
    stroke-opacity: 0.5;
    stroke-width: 3;
    stroke-dasharray: 10 12;
  }
  .globe {
    fill: url(#globe);
    stroke: #c49a55;
    stroke-width: 6;
  }
  .label {
    fill: #3d2409;
  }
  .label:is(.rock, .stronghold) {
    fill: #fff5df;
  }
  /* A name that has stepped aside may lie on other ground. */
  .aside .label {
    paint-order: stroke;
    stroke: #f3dead;
    stroke-width: 7;
  }
  .aside .label:is(.rock, .stronghold) {
    stroke: #6b4229;
  }
  .blow-site {
    fill: #8c4a12;
    font-size: 24px;
    opacity: 0.75;
  }
  .blow-site path {
    fill: none;
    stroke: #8c4a12;
  }
  .sheltered {
    fill: none;
    stroke: #2f8c99;
    stroke-width: 6;
    stroke-dasharray: 2 14;
  }
  .breach {
    fill: #1d0d05a0;
    stroke: #ff7a2e;
    stroke-width: 8;
    stroke-dasharray: 20 22;
  }
`;
