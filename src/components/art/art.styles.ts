import { css } from 'lit';

export const artStyles = css`
  .icon,
  .spice-icon,
  .emblem,
  .disc {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
  }
  .icon,
  .picture {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .spice-icon {
    fill: #ffa53a;
    stroke: #7a3300;
    stroke-width: 1.5;
  }
  .emblem {
    width: var(--emblem, 1.5em);
    height: var(--emblem, 1.5em);
    vertical-align: middle;
  }
  .emblem circle,
  .disc .face {
    fill: var(--tint);
    stroke: light-dark(#0005, #fff7);
    stroke-width: 1.2;
  }

  .disc {
    width: var(--disc, 2.8em);
    height: var(--disc, 2.8em);
    text-anchor: middle;
  }
  .disc .rim {
    fill: none;
    stroke: var(--on-tint);
    opacity: 0.4;
  }
  .disc .monogram {
    fill: var(--on-tint);
    font: 700 16px var(--display);
  }
  .disc .badge {
    fill: #fff6e0;
    stroke: #2c1d10;
  }
  .disc .strength {
    fill: #2c1d10;
    font: 700 14px var(--body);
  }
  .disc.dead {
    filter: grayscale(0.8);
    opacity: 0.6;
  }
  .disc.dead .cross {
    stroke: #fff;
    stroke-width: 3;
  }

  .card {
    --kind: #2d7050;
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--card, 60px);
    aspect-ratio: 3 / 4;
    border-radius: 8%/6%;
    background: #f8eed6;
    box-shadow: 0 1px 3px #0006;
    color: #fff6e0;
    font-size: calc(var(--card, 60px) * 0.175);
    vertical-align: top;
  }
  .card[data-kind='projectile-weapon'],
  .card[data-kind='special-weapon'],
  .card[data-kind='lasgun'] {
    --kind: #a52a22;
  }
  .card[data-kind='poison-weapon'] {
    --kind: #7b2a78;
  }
  .card[data-kind$='defense'] {
    --kind: #255a9c;
  }
  .card[data-kind='worthless'] {
    --kind: #86704a;
  }
  .card svg {
    display: block;
  }
  .card .stock {
    fill: none;
  }
  .card .sky {
    fill: var(--kind);
  }
  .card .dunes {
    fill: #0003;
  }
  .card .picture {
    stroke-width: 1.4;
  }
  .card .name {
    position: absolute;
    inset: 60% 0 2%;
    display: grid;
    place-items: center;
    color: #2c1d10;
    font: 700 1em/1.05 var(--body);
    letter-spacing: -0.04em;
    text-align: center;
  }
  .card .long {
    font-size: 0.86em;
  }
  .card .longest {
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
  .card.back {
    background: #43294a;
    color: #d9a95a;
  }
  .card.empty {
    display: inline-grid;
    place-items: center;
    border: 1px dashed var(--quiet);
    background: none;
    box-shadow: none;
    color: var(--quiet);
    text-align: center;
  }
`;
