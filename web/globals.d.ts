// What the glue of miniquad and sapp-jsutils, which build.sh puts before our code, leaves global.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  piecebox_inspect(): void;
  piecebox_effect_count(): number;
  piecebox_render_sound(clip: number, start: number): void;
}

declare const canvas: HTMLCanvasElement;
declare var gl: WebGL2RenderingContext;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare const GL: { textures: (WebGLTexture | null)[] };
declare const importObject: { env: WebAssembly.ModuleImports };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: unknown): number;
declare function get_js_object(handle: number): string;

/** One of the commands in messages.d.ts, by its `type`. */
type CommandOf<Type extends Game.Command["type"]> = Extract<Game.Command, { type: Type }>;

interface Window {
  piecebox: { inspect(): object };
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
