import { css } from 'lit';

export const lobbyStyles = css`
  :host {
    overflow-y: auto;
  }
  .hero {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: center;
    gap: 0.7em;
    overflow-wrap: anywhere;
    min-height: max(19em, 44cqh);
    padding: 1.5em 1em 4.5em;
    background: linear-gradient(
      var(--tinted, light-dark(#f3c98b, #120d26)),
      var(--themed, light-dark(#fbeccb, #542a45))
    );
    text-align: center;
  }
  .hero > :not(.landscape) {
    position: relative;
  }
  .landscape {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .moon {
    fill: var(--beside, light-dark(#fffaf0, #f0dcb8));
    opacity: 0.85;
  }
  .stars {
    stroke: light-dark(transparent, #fffa);
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .far {
    fill: var(--beside, light-dark(#ebc284, #6d3a3c));
  }
  .worm {
    fill: light-dark(#a8672f, #24141f);
  }
  .rings {
    stroke: var(--beside, light-dark(#ebc284, #6d3a3c));
    stroke-width: 2;
  }
  .middle {
    fill: var(--tinted, light-dark(#dea963, #3f2330));
  }
  .near {
    fill: var(--ground);
  }
  .hero h2 {
    text-indent: 0.4em;
    font: 400 min(4.2em, 18cqw) / 1 var(--display);
    letter-spacing: 0.4em;
    text-transform: uppercase;
  }
  .hero .primary {
    min-height: 46px;
    padding-inline: 1.6em;
    font-size: 1.15em;
  }
  .hero .row {
    justify-content: center;
  }
  form {
    max-width: 72em;
    margin: 0 auto;
    padding: 0.2em 1em 1.5em;
    border-radius: 10px;
    background: var(--backing, none);
  }
  .factions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 0.7em;
  }
  .faction {
    --emblem: 3.6em;
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.65em 0.8em;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  .faction.out {
    border-style: dashed;
    background: none;
  }
  .faction.out .emblem {
    opacity: 0.35;
  }
  .faction legend {
    color: var(--ink);
    font: 700 1.15em var(--display);
    letter-spacing: 0;
    text-transform: none;
  }
  .faction .stack {
    gap: 0.3em;
  }
  .options.row {
    align-items: end;
    gap: 0.8em 1.6em;
  }
  .house-rules {
    flex: 1 0 100%;
    min-width: 0;
    max-width: 100%;
  }
  .house-rules b {
    color: var(--accent);
  }
  .options .grow {
    flex-basis: 30em;
  }
  .start {
    flex: 0 1 12em;
    min-height: 44px;
  }
  .seed {
    width: 8em;
  }
`;
