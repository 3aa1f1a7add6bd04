import { ICON_SIDE, type IconOutlines, UNKNOWN_ICON } from '../art/icons.js';
import { type Group, group, type Icon, type Path, type Photo, path, type Shape } from '../art/shapes.js';
import { pathOperators } from './path-operators.js';
import type { TextWriter } from './text-writer.js';

/** Wider than any drawing, in any of their units. */
const FORM_BOUNDS = [-100, -100, 1200, 1200];

/** Paints shapes on a PDF's current page. */
export class Painter {
  /** An emblem appears on cards, pieces and notebook sheets, so each outline is converted only once. */
  private readonly outlines = new Map<string, string>();
  private readonly forms = new Map<readonly Shape[], { name: string; form: PDFKit.PDFKitReference }>();

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly writer: TextWriter,
    private readonly icons: IconOutlines,
    private readonly pictures: ReadonlyMap<string, string>,
  ) {}

  paint(shapes: readonly Shape[]): void {
    for (const shape of shapes) {
      this.pdf.save();
      if (shape.kind === 'path') this.paintPath(shape);
      else if (shape.kind === 'text') this.writer.write(shape);
      else if (shape.kind === 'icon') this.paintIcon(shape);
      else if (shape.kind === 'photo') this.paintPhoto(shape);
      else this.paintGroup(shape);
      this.pdf.restore();
    }
  }

  private trace(d: string): void {
    const operators = this.outlines.get(d) ?? pathOperators(d);
    this.outlines.set(d, operators);
    this.pdf.addContent(operators);
  }

  private paintPath({ d, fill, stroke, weight = 1, dash, opacity }: Path): void {
    if (d === '') return;
    if (opacity !== undefined) this.pdf.opacity(opacity);
    if (fill) this.pdf.fillColor(fill);
    if (stroke) this.pdf.strokeColor(stroke).lineWidth(weight);
    if (dash) this.pdf.dash(dash[0], { space: dash[1] });
    this.trace(d);
    this.pdf.addContent(fill && stroke ? 'B' : fill ? 'f' : 'S');
  }

  private paintIcon({ name, x, y, size, fill }: Icon): void {
    const outline = path(this.icons(name) ?? UNKNOWN_ICON, { fill });
    this.paintGroup(group({ x: x - size / 2, y: y - size / 2, scale: size / ICON_SIDE }, [outline]));
  }

  private paintPhoto({ uri, x, y, width, height }: Photo): void {
    const picture = this.pictures.get(uri);
    if (!picture) throw new Error('A picture belongs to no card.');
    this.pdf.image(picture, x, y, { cover: [width, height], align: 'center', valign: 'center' });
  }

  private paintGroup({ x = 0, y = 0, turn = 0, scale = 1, clip, repeated, shapes }: Group): void {
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180) * scale, Math.sin((turn * Math.PI) / 180) * scale];
    this.pdf.transform(cos, sin, -sin, cos, x, y);
    if (clip) {
      this.trace(clip);
      this.pdf.clip();
    }
    if (repeated) this.stamp(shapes);
    else this.paint(shapes);
  }

  /** Paints shapes into a form, which the PDF stores once however many pages show it. */
  private formOf(shapes: readonly Shape[]): PDFKit.PDFKitReference {
    const { page } = this.pdf;
    const { content, resources } = page as typeof page & { resources: PDFKit.PDFKitReference };
    const own = this.pdf.ref({});
    const form = this.pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: FORM_BOUNDS, Resources: own });
    // PDFKit has no forms, but it writes wherever the page's stream and resources point.
    Object.assign(page, { content: form, resources: own });
    this.paint(shapes);
    Object.assign(page, { content, resources });
    own.end(undefined);
    form.end(undefined);
    return form;
  }

  private stamp(shapes: readonly Shape[]): void {
    const stored = this.forms.get(shapes) ?? { form: this.formOf(shapes), name: `Form${this.forms.size}` };
    this.forms.set(shapes, stored);
    this.pdf.page.xobjects[stored.name] = stored.form;
    this.pdf.addContent(`/${stored.name} Do`);
  }
}
