import { defineMessages } from '../words/words.js';

export const say = defineMessages({
  pen: 'Draw',
  'pen.arrow': 'Arrow',
  'pen.highlight': 'Highlight',
  'pen.label': 'Label',
  'pen.crop': 'Crop',
  'pen.arrow-help': 'Drag from place to place, or press one and then the other.',
  'pen.arrow-from': 'From {place}. Now press where it leads.',
  'pen.highlight-help': 'Press a territory. A second press takes the mark away.',
  'pen.label-help': 'Type the text, and press its place. With no text, a press takes the label away.',
  'pen.crop-help': 'Press each territory that must stay in view.',
  'pen.colour': 'Colour',
  'pen.plain': 'Automatic',
  'pen.text': 'Text',
  'pen.place': 'Place',
  'pen.by-name': 'Choose the place by name',
  'pen.mark': 'Mark it',
  'pen.clear': 'Clear',
  'pen.more': 'Colour, text and help',
  'marks.mistake': 'The marks cannot be drawn.',
});
