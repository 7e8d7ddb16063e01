// A class on a server: making one, the teacher's page, and joining as a pupil. It is fetched when one of them is opened.
import { html, type TemplateResult } from 'lit';
import type { ClassLink } from '../../online/links.js';
import { define } from '../define.js';
import { keyed } from '../keyed.js';
import type { Shell } from '../table/shell.js';
import { ClassForm } from './class-form.js';
import { PupilPage } from './pupil-page.js';
import { TeacherPage } from './teacher-page.js';

define('dune-class-form', ClassForm);
define('dune-pupil-page', PupilPage);
define('dune-teacher-page', TeacherPage);

const pageFor = (shell: Shell, link: ClassLink): TemplateResult =>
  link.kind === 'teacher'
    ? html`<dune-teacher-page .shell=${shell} .link=${link}></dune-teacher-page>`
    : html`<dune-pupil-page .shell=${shell} .link=${link}></dune-pupil-page>`;

export const classPage = (shell: Shell, link: ClassLink): unknown => keyed(link, pageFor(shell, link));
