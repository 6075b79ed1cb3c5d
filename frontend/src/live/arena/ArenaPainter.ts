import type { Point } from "../model";
import type { Moment } from "../session/Playhead";
import type { RunSession } from "../session/RunSession";
import { type Camera, eased, framing, panned, type Size, toArena, toScreen, within, zoomed } from "./camera";
import { bodyFinder, frameAt } from "./interpolate";
import type { ArenaView, DrawnBody, LabelStyle, Layer } from "./layer";
import { CANVAS_FONT, type Palette } from "./palette";
import { drawnRadius } from "./shapes";

/** What the camera keeps in view. Dragging or zooming frees it. */
export type Framing = "arena" | "action" | "selected" | "free";

export interface Look {
  size: Size;
  palette: Palette;
  layers: Layer[];
  framing: Framing;
}

const CAMERA_LAG_MS = 280;
const PICK_SLACK_PIXELS = 10;
const FOLLOWED_RADIUS_PIXELS = 14;

/** Draws a session's arena on a canvas, and only when the picture would change. */
export class ArenaPainter {
  private readonly findBodies: ReturnType<typeof bodyFinder>;
  private bodies: DrawnBody[] = [];
  private camera?: Camera;
  private look?: Look;
  private followScale?: number;
  private paintedAt = 0;
  private painted: unknown[] = [];

  constructor(private readonly session: RunSession) {
    this.findBodies = bodyFinder(session.scene);
  }

  paint(context: CanvasRenderingContext2D, look: Look, now: number) {
    const moment = this.session.playhead.sample(now);
    if (!moment || look.size.width === 0 || look.size.height === 0) return;
    const frame = frameAt(moment);
    this.bodies = this.findBodies(frame);
    if (look.framing !== this.look?.framing) this.followScale = undefined;
    this.look = look;
    const wanted = this.wantedCamera(look);
    const camera = eased(this.camera ?? wanted, wanted, 1 - Math.exp((this.paintedAt - now) / CAMERA_LAG_MS));
    this.camera = camera;
    this.paintedAt = now;

    const { selected, lastSeq } = this.session.state;
    const picture = [moment.tick, moment.from, look, selected, lastSeq, camera.x, camera.y, camera.scale];
    if (picture.every((part, index) => part === this.painted[index])) return;
    this.painted = picture;
    this.drawLayers(context, look, camera, { ...moment, from: frame });
  }

  pan(byPixels: Point) {
    if (this.camera) this.camera = panned(this.camera, byPixels);
  }

  /** Zooms about a point of the canvas, or its middle. */
  zoom(factor: number, at?: Point) {
    if (!this.camera || !this.look) return;
    const { size, framing: mode } = this.look;
    const about = at && mode !== "selected" ? at : { x: size.width / 2, y: size.height / 2 };
    this.camera = zoomed(this.camera, size, about, factor);
    this.followScale = this.camera.scale;
  }

  /** The point of the arena under a point of the canvas. */
  arenaPoint(at: Point): Point | undefined {
    return this.camera && this.look && toArena(this.camera, this.look.size, at);
  }

  bodyAt(at: Point): DrawnBody | undefined {
    const point = this.arenaPoint(at);
    if (!point || !this.camera) return undefined;
    const pixel = 1 / this.camera.scale;
    const gap = (body: DrawnBody) =>
      Math.hypot(body.x - point.x, body.y - point.y) - drawnRadius({ pixel, scene: this.session.scene }, body);
    return this.bodies.filter((body) => gap(body) < PICK_SLACK_PIXELS * pixel).toSorted((a, b) => gap(a) - gap(b))[0];
  }

  private wantedCamera({ size, framing: mode }: Look): Camera {
    const { width, height } = this.session.scene.arena;
    const whole = framing(
      [
        { x: 0, y: 0 },
        { x: width, y: height },
      ],
      Math.max(width, height) * 0.025,
      size,
    );
    if (mode === "arena" || this.bodies.length === 0) return whole;
    if (mode === "action") {
      const margin = Math.max(
        ...this.bodies.map(({ spec }) => spec.radius * (spec.kind === "vehicle" ? 14 : 2.2) + 2.5),
      );
      const close = framing(this.bodies, margin, size);
      return close.scale > whole.scale ? within(close, size, { width, height }, margin * 0.6) : whole;
    }
    const { selected } = this.session.state;
    const followed = this.bodies.find(({ name, agent }) => name === selected || agent.driver === selected);
    if (mode === "free" || !followed) return this.camera ?? whole;
    this.followScale ??= Math.max(this.camera?.scale ?? 0, FOLLOWED_RADIUS_PIXELS / followed.spec.radius);
    return { x: followed.x, y: followed.y, scale: this.followScale };
  }

  private drawLayers(
    context: CanvasRenderingContext2D,
    { size, palette, layers }: Look,
    camera: Camera,
    { tick, from: frame }: Moment,
  ) {
    const { scene, events, state } = this.session;
    const density = context.canvas.width / size.width;
    const pixel = 1 / camera.scale;
    const byName = new Map<unknown, DrawnBody>(this.bodies.map((body) => [body.name, body]));
    const view: ArenaView = {
      context,
      pixel,
      palette,
      scene,
      frame,
      tick,
      bodies: this.bodies,
      selected: state.selected,
      body: (name) => byName.get(name),
      sees: (x, y, radius) =>
        Math.abs(x - camera.x) < (size.width / 2) * pixel + radius &&
        Math.abs(y - camera.y) < (size.height / 2) * pixel + radius,
      recentEvents: (seconds) => events.between(tick - seconds * scene.tickRate, tick),
      label: (text, x, y, style) => drawLabel(context, palette, density, text, toScreen(camera, size, { x, y }), style),
    };

    context.setTransform(density, 0, 0, density, 0, 0);
    context.fillStyle = palette.outside;
    context.fillRect(0, 0, size.width, size.height);
    const origin = toScreen(camera, size, { x: 0, y: 0 });
    context.transform(camera.scale, 0, 0, -camera.scale, origin.x, origin.y);
    context.lineCap = context.lineJoin = "round";
    for (const layer of layers) {
      context.save();
      layer.draw(view);
      context.restore();
    }
  }
}

function drawLabel(
  context: CanvasRenderingContext2D,
  palette: Palette,
  density: number,
  text: string,
  at: Point,
  style: LabelStyle = {},
) {
  const { colour = palette.text, size = 11, bold = false, rise = 0 } = style;
  context.save();
  context.setTransform(density, 0, 0, density, 0, 0);
  context.setLineDash([]);
  context.font = `${bold ? 700 : 500} ${size}px ${CANVAS_FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = 3;
  context.strokeStyle = palette.ground;
  context.strokeText(text, at.x, at.y - rise);
  context.fillStyle = colour;
  context.fillText(text, at.x, at.y - rise);
  context.restore();
}
