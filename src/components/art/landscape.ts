import { html, type TemplateResult } from 'lit';

/** Dunes under two moons. Its colours come from the lobby's styles, as day or as night. */
export const landscape = (): TemplateResult =>
  html`<svg class="landscape" viewBox="0 0 1200 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <circle class="moon" cx="905" cy="92" r="46" />
    <circle class="moon" cx="990" cy="52" r="15" />
    <path class="stars" d="M90 40h0M210 96h0M330 30h0M420 70h0M740 24h0M800 110h0M1100 90h0M1160 28h0M30 130h0" />
    <path class="far" d="M0 215q110-50 230-22t260 12 290-14 220-20 200 30v99H0z" />
    <path class="worm" d="M128 250C112 150 170 84 252 96l14-16 2 24 22 6-18 14 8 22-24-8c-44-2-66 44-58 112z" />
    <path class="rings" d="M129 204l68 8M140 166l63 21M163 131l52 35M197 106l35 42" />
    <path class="middle" d="M0 232q150-22 300 14t330-6 300-18 270 24v54H0z" />
    <path class="near" d="M0 282q200-40 420-10t420 2 360-16v43H0z" />
  </svg>`;
