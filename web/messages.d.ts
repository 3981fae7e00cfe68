// Generated from src/host/ by `PIECEBOX_UPDATE_TYPES=1 cargo test --lib typescript`.

declare namespace Game {
  interface Queries {
    startup(): Startup;
    inbox(): Inbox;
    isDrawing(): IsDrawing;
  }
  interface Requests {
    readFile: (request: ReadFile) => Promise<Parcel>;
    readOwnPage: (request: ReadOwnPage) => Promise<Parcel>;
    encodeJpeg: (request: EncodeJpeg) => Promise<Parcel>;
    handOnText: (request: HandOnText) => Promise<boolean>;
    appendToDownload: (request: AppendToDownload) => Promise<void>;
    finishDownload: (request: FinishDownload) => Promise<void>;
    preparePicture: (request: PreparePicture) => Promise<PreparedParcels | null>;
    preparePhoto: (request: PreparePhoto) => Promise<PhotoOutcome>;
    cropDetail: (request: CropDetail) => Promise<PreparedParcels | null>;
    scaleDetail: (request: ScaleDetail) => Promise<DetailParcels | null>;
    joinDetail: (request: JoinDetail) => Promise<Parcel | null>;
    loadCuttings: (request: LoadCuttings) => Promise<void>;
    loadImage: (request: LoadImage) => Promise<void>;
    readRecords: (request: ReadRecords) => Promise<Array<StoredParcel>>;
    writeRecords: (request: WriteRecords) => Promise<Array<StoredParcel>>;
  }
  type Answer = { ticket: number, value: unknown, error: string | null };
  type AppendToDownload = { bytes: Loan };
  type Arrangement = { ground: [number, number, number, number] | null, beneath: Array<Pane>, above: Pane | null };
  type Command = { "type": "controls", controls: Array<Control> }
    | { "type": "frame" } & FrameEnd
    | { "type": "announce", text: string }
    | { "type": "inspection", snapshot: object }
    | { "type": "drawText", texture: number, size: [number, number], text: string, scale: number, fontSize: number, bold: boolean, margin: number }
    | { "type": "drawIcon", texture: number, size: [number, number], path: string, solid: boolean }
    | { "type": "startDrawing" }
    | { "type": "fillPane", id: number, size: [number, number], bytes: Loan }
    | { "type": "arrangePanes" } & Arrangement
    | { "type": "dropPane", id: number }
    | { "type": "play", clip: number }
    | { "type": "samples", samples: Loan, length: number, rate: number }
    | { "type": "vibrate", pattern: Array<number> }
    | { "type": "cancelPhoto" }
    | { "type": "chooseFile" }
    | { "type": "chooseLanguage", code: string }
    | { "type": "deliver", name: string, mime: string, bytes: Loan, shareText: string | null }
    | { "type": "discardDownload" }
    | { "type": "rememberPlace", place: string }
    | { "type": "adjust" } & PageAdjustments
    | { "type": "toggleFullScreen" }
    | { "type": "record", recording: Recording }
    | { "type": "openLink", link: number, plan: LinkPlan }
    | { "type": "acceptAnswer", link: number, answer: string }
    | { "type": "sendOnLink", link: number, bytes: Loan }
    | { "type": "closeLink", link: number }
    | { "type": "offerOwnGift" }
    | { "type": "showLicences" }
    | { "type": "applyUpdate" };
  type Control = { id: string, parent: string | null, role: Role, name: string, place: [number, number, number, number], disabled: boolean, readOnly: boolean, checked: boolean | null, value: string | null, range: [number, number] | null, scroll: [number, number] | null, autofocus: boolean, shortcut: string | null, tooltip: string | null };
  type CropDetail = { part: DetailPart };
  type Cursor = "default" | "pointer" | "grab" | "grabbing" | "move";
  type DetailParcels = { size: [number, number], tiles: Array<Parcel> };
  type DetailPart = { tiles: Array<TileLoan>, from: [number, number, number, number], size: [number, number] };
  type EncodeJpeg = { bytes: Loan, size: [number, number], quality: number };
  type Event = { "type": "viewport", size: [number, number], pixelRatio: number, touch: boolean, reducedMotion: boolean }
    | { "type": "pointer" } & Pointer
    | { "type": "wheelTurn" } & WheelTurn
    | { "type": "key", key: string, modifiers: Modifiers }
    | { "type": "keyReleased", key: string }
    | { "type": "timeZone", utcOffset: number }
    | { "type": "language", code: string, messages: string }
    | { "type": "contrast", high: boolean }
    | { "type": "activate", id: string, value?: string }
    | { "type": "clicked", id: string, secondsAgo: number }
    | { "type": "hovered", id: string | null }
    | { "type": "pressed", id: string | null }
    | { "type": "focused", id: string | null }
    | { "type": "scrolled", id: string, offset: number }
    | { "type": "file", file: number, name: string, size: number }
    | { "type": "furtherFile", file: number, name: string, size: number }
    | { "type": "photoProgress", share: number }
    | { "type": "invited", text: string }
    | { "type": "back" }
    | { "type": "visible", visible: boolean }
    | { "type": "active", active: boolean }
    | { "type": "closing" }
    | { "type": "graphicsReset" }
    | { "type": "settingsChanged", settings: string | null }
    | { "type": "settingsFailed", cause: string }
    | { "type": "updateReady" }
    | { "type": "storageAtRisk", risk: StorageRisk };
  type FinishDownload = { name: string, mime: string, head: Loan };
  type FrameEnd = { drawn: boolean, cursor: Cursor, music: number | null, wakeIn: number | null, settled: boolean, canGoBack: boolean };
  type HandOnText = { text: string, bySheet: boolean };
  type Inbox = { time: number, date: number, events: Array<Event>, answers: Array<Answer>, links: Array<LinkReport>, surface: Surface };
  type IsDrawing = boolean;
  type JoinDetail = { part: DetailPart };
  type LinkPlan = { "kind": "offer" } | { "kind": "answer", offer: string } | { "kind": "broker" };
  type LinkReport = { "type": "described", link: number, sdp: string }
    | { "type": "open", link: number }
    | { "type": "received", link: number, bytes: Parcel }
    | { "type": "closed", link: number };
  type LoadCuttings = { texture: number, size: [number, number], tiles: Array<TileLoan>, cuttings: Array<[[number, number, number, number], [number, number, number, number]]> };
  type LoadImage = { texture: number, bytes: Loan, svg: boolean, size: [number, number], mipmapped: boolean };
  type Loan = [number, number];
  type Modifiers = { shift: boolean, command: boolean, space: boolean };
  type PageAdjustments = { zoom: number, musicGain: number, effectsGain: number, keepAwake: boolean };
  type Pane = { id: number, rect: [number, number, number, number], clip: [number, number, number, number] };
  type Parcel = number;
  type Phase = "down" | "move" | "up" | "cancel";
  type PhotoOutcome = { "type": "ready", picture: PreparedParcels, detail: DetailParcels | null }
    | { "type": "refused", reason: string }
    | { "type": "scrambled" };
  type Pointer = { id: number, phase: Phase, at: [number, number], button: PointerButton, touch: boolean, modifiers: Modifiers, time: number };
  type PointerButton = "primary" | "middle" | "secondary";
  type PreparePhoto = { picture: PreparePicture, mayNeedDecoder: boolean, mostPixels: number, tileSizes: TileSizes };
  type PreparePicture = { bytes: Loan, mime: string, orientation: number, part: [[number, number], [number, number]], longestSide: number };
  type PreparedParcels = { size: [number, number], bytes: Parcel, thumbnail: Parcel };
  type ReadFile = { file: number, start: number, length: number };
  type ReadOwnPage = null;
  type ReadRecords = { only?: Array<string>, without?: string };
  type Recording = { "step": "start" } | { "step": "save", name: string } | { "step": "discard" };
  type Role = "button" | "checkbox" | "radio" | "radiogroup" | "spinbutton" | "textbox" | "menu" | "menuitem" | "menuitemcheckbox" | "dialog" | "heading" | "text" | "img" | "progressbar" | "alert" | "application" | "scroll" | "panel" | "backdrop";
  type ScaleDetail = { part: DetailPart, tileSizes: TileSizes };
  type Startup = { place: string | null, crashed: boolean, fastGraphics: boolean, renderer: string, canFillScreen: boolean, canRecord: boolean, isGift: boolean, linkAddress: string | null };
  type StorageRisk = "refused" | "safari" | "homeScreen";
  type StoredParcel = { key: string, bytes: Parcel | null };
  type Surface = { size: [number, number], pixelRatio: number, context: number | null, wipes: number, visible: boolean };
  type TileLoan = { bytes: Loan, own: [number, number, number, number], withOverlap: [number, number, number, number] };
  type TileSizes = { side: number, overlap: number };
  type WheelTurn = { at: [number, number], by: [number, number], inPixels: boolean, pinch: boolean, shift: boolean, time: number };
  type WriteLoan = { key: string, bytes: Loan | null, expected: Array<number> | null };
  type WriteRecords = { writes: Array<WriteLoan> };
}
