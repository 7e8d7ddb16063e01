import { css } from 'lit';

export const boardStyles = css`
  :host {
    position: relative;
    min-height: 0;
    overflow: hidden;
    container-type: inline-size;
    contain-intrinsic-width: 400px;
  }
  /* Each is a layer of its own, so that a piece that moves does not have the terrain under it painted again. */
  .printed,
  .map {
    will-change: transform;
    contain: strict;
    position: absolute;
    width: 100%;
    height: 100%;
    font-family: var(
      --dune-board-font,
      'Avenir Next Condensed',
      'Roboto Condensed',
      'Arial Narrow',
      'Liberation Sans Narrow',
      var(--body)
    );
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    stroke-linejoin: round;
    stroke-linecap: round;
    /* At full view a finger still scrolls the host's page. */
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
    pointer-events: all;
  }
  .map.zoomed {
    touch-action: none;
  }
  .map > * {
    pointer-events: none;
  }
  .map > [data-place] {
    pointer-events: visibleFill;
    cursor: pointer;
  }

  .spot {
    fill: transparent;
  }
  @media (hover: hover) {
    .spot:hover {
      fill: #fff4;
    }
  }
  .shade {
    fill: #140b1c;
    fill-opacity: 0.45;
    fill-rule: evenodd;
  }
  .lit {
    fill: #ffffff18;
  }
  .lit.few {
    stroke: #fffbe8;
    stroke-width: 6;
  }
  .ring {
    fill: #ffffff30;
    stroke: #fffbe8;
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }
  .from,
  .to,
  .route {
    fill: none;
    stroke: #0b4fa8;
    stroke-width: 11;
  }
  .from {
    stroke: #5cc8ff;
  }
  .to {
    fill: #5cc8ff70;
  }
  .closed {
    fill: #ff3b2f40;
    stroke: #ff6a58;
    stroke-width: 9;
    stroke-dasharray: 16 18;
  }
  .route {
    stroke-dasharray: 1 22;
    stroke-width: 14;
  }
  .pin {
    fill: #0b4fa8;
    stroke: #fff;
    stroke-width: 7;
  }
  .battlefield {
    fill: #ff3b2f38;
    stroke: #ff4a36;
    stroke-width: 14;
  }

  .token,
  .spice,
  .marker {
    font-family: var(--body);
  }
  .spice {
    animation: blow 0.9s ease-out;
  }
  @keyframes blow {
    0% {
      scale: 0;
    }
    50% {
      scale: 1.9;
    }
  }
  @container (width < 500px) {
    .map:not(.zoomed) :is(.token, .spice, .map-marker) {
      scale: 1.3;
    }
  }
  .worm {
    fill: #3a1c0c;
    stroke: #ffd48a;
    stroke-width: 1.4;
  }

  .list,
  .zoom,
  .pointed,
  .twin {
    position: absolute;
  }
  .list {
    inset: auto auto 4px 4px;
  }
  .zoom {
    inset: auto 4px 4px auto;
    display: flex;
    flex-flow: column wrap-reverse;
    max-height: calc(100% - 8px);
    gap: 4px;
  }
  /* They would cover so small a map. A pinch still zooms. */
  @container (width < 180px) {
    .zoom {
      display: none;
    }
  }
  .pointed {
    inset: auto auto 4px calc(var(--target, 32px) + 10px);
    padding: 0.3em 0.6em;
    border-radius: 6px;
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: 0.9em;
    pointer-events: none;
  }
  .twin {
    inset: 0;
    padding: 0.8em 0.8em 4em;
    overflow: auto;
    border-radius: 10px;
    background: var(--panel);
  }
`;
