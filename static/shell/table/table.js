/** A game in progress: the game's screen, with the prompt bar, the log and the top bar around it. */

import { fill, html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { put } from "../api.js";
import { openSheets } from "../campaign/sheets.js";
import { chime } from "../chime.js";
import { logo, setTitle } from "../frame.js";
import { button, dialog, report } from "../notices.js";
import { furtherReading } from "../rulebook.js";
import { asksMyConsent, gameOf, isMine, session } from "../session.js";
import { recall, remember } from "../storage.js";
import { say, wordsOf } from "../wording.js";
import { Absence } from "./absence.js";
import { offerButton, offerMenu } from "./buttons.js";
import { Choices } from "./choices.js";
import { endScreen, verdict } from "./end.js";
import { openLineMenu } from "./line-menu.js";
import { isRoomEvent, Log } from "./log.js";
import { tableManners } from "./manners.js";
import { Playback } from "./playback.js";
import { Pointing } from "./pointing.js";
import { PromptBar } from "./prompt-bar.js";
import { Replay } from "./replay.js";
import { RollCall } from "./roll-call.js";
import { openSettings } from "./settings.js";
import { Side } from "./side.js";
import { reclaimButton, whilePlaying, whileWaiting } from "./status.js";
import { Targets } from "./targets.js";
import { Tips } from "./tips.js";
import { tool } from "./tool.js";
import { Undo } from "./undo.js";

/** @import { Chat } from "../chat.js" */
/** @import { Connection } from "../connection.js" */
/** @import { Offer, Screen, Table } from "../contract.js" */
/** @import { Campaign, GameEvent, Point, Room, State } from "../types.js" */
/** @import { Mount, Ready } from "./screen.js" */
/** @typedef {ReturnType<typeof import("./parts.js").partsOf>} Parts */

export class TablePage {
  /** The newest state, and the one on screen: they differ during playback. */
  #latest;
  #shown;
  #midMove = false;
  #ended = false;
  /** @type {((state: State) => void) | undefined} */
  #updateSettings;
  /** @type {Screen<any>} */
  #screen;
  #room;
  #watching;
  #element = html("div", { class: "table" });
  #choices;
  #bar;
  #log;
  #undo;
  #targets;
  #pointing;
  #playback;
  #replay;
  #absence;
  #tips;
  #rollCall = new RollCall(() => this.#openSettings());
  #chat;
  #token;
  #myMove = true;
  /** The events of the replay, which the log already has. @type {WeakSet<GameEvent>} */
  #replayed = new WeakSet();

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {{room: Room, campaign: Campaign | null, token?: string, parts: Parts, mount: Mount, ready: Ready, connection: Connection, chat: Chat | null, state: State}} given
   */
  constructor(root, signal, { room, campaign, token, parts, mount, ready, connection, chat, state }) {
    this.#room = room;
    this.#watching = Boolean(token);
    this.#token = token;
    this.#chat = chat;
    this.#latest = this.#shown = state;
    this.#choices = new Choices({
      room: room.id,
      connection,
      look: (offer) => this.#look(offer),
      changed: () => signal.aborted || this.#draw(),
    });
    this.#bar = new PromptBar(
      this.#choices,
      (prompt, picks) => this.#screen.closer?.(prompt, picks),
      (seat) => this.#screen.role?.(seat),
    );
    const source = { room: room.id, token };
    this.#log = new Log(
      source,
      (event) => this.#screen.logLook?.(this.#unprefixed(event)),
      (line, event) => this.#offerLine(line, event),
      (events) => ready(this.#latest.view, events),
    );
    this.#replay = new Replay(source, {
      play: async (past, events) => {
        await Promise.all([this.#playback.cut(), ready(past.view, events)]);
        for (const event of events) this.#replayed.add(event);
        await this.#playback.add(past, events);
      },
      skip: () => this.#playback.skip(),
      leave: () => this.#playback.cut().then(() => this.#playback.add(this.#latest, [])),
    });
    this.#absence = new Absence(
      room.id,
      (seq) => this.#log.since(seq).length,
      (seq) => this.#replay.open(seq, true),
    );
    this.#tips = new Tips(room.game);
    this.#bar.element.prepend(this.#absence.element, this.#tips.element);
    this.#undo = new Undo(room.id, this.#watching, (seq) => this.#log.since(seq));
    this.#targets = new Targets(this.#element, this.#choices, (fields) => this.#screen.about?.(fields));
    this.#pointing = new Pointing(this.#element, connection.point);
    this.#playback = new Playback(
      {
        tell: (event) => (this.#replayed.has(event) ? this.#log.tick(say(event)) : this.#log.add(event)),
        play: (event, next) => this.#play(event, next),
        show: (next) => this.#show(next),
        tempo: (tempo) => set(this.#element, { "--tempo": tempo }),
      },
      room.pace === "instant",
    );
    this.#playback.brisk = recall("brisk") === "on";

    const stage = html("main", { class: `stage ${room.game}` });
    const side = new Side(this.#element, room.game, this.#log.element, chat);
    const top = html("header", { class: "top-bar" });
    this.#element.classList.toggle("still", room.pace === "instant");
    fill(
      root,
      fill(
        this.#element,
        top,
        stage,
        this.#log.ticker,
        this.#bar.element,
        this.#replay.element,
        side.element,
        this.#undo.banner,
      ),
    );
    this.#screen = mount(stage, this.#lend(parts, side.panel, campaign, connection));
    fill(top, this.#topBar(side.toggle));
    const comeBack = () =>
      document.hidden || this.#latest.outcome || this.#absence.offer(this.#absence.leftAt(this.#latest));
    document.addEventListener("visibilitychange", comeBack, { signal });
    signal.addEventListener("abort", () => {
      this.#playback.stop();
      this.#screen.destroy?.();
    });
    this.receive(state, [], true);
  }

  /**
   * @param {State} state
   * @param {GameEvent[]} events
   * @param {boolean} afterGap Whether moves may have been missed.
   */
  receive(state, events, afterGap) {
    this.#latest = state;
    this.#undo.update(state);
    this.#updateSettings?.(state);
    this.#rollCall.draw(state.seats);
    const consulted = !this.#watching && asksMyConsent(state);
    const myMove = consulted || state.prompts.some((prompt) => !prompt.optional);
    setTitle(myMove && say("title.your_move"), gameOf(this.#room.game).title);
    if (myMove && !this.#myMove) chime();
    this.#myMove = myMove;
    this.#chat?.offerTeam(gameOf(this.#room.game).teams && state.seats.length > 2 && state.seats.some(isMine));
    this.#replay.reach(state.seq);
    const undone = events.some(({ key }) => key === "undo");
    if (undone || state.outcome) this.#absence.withdraw();
    if (afterGap) this.#reload(state);
    if (this.#replay.active) {
      for (const event of afterGap ? [] : events) this.#log.add(event);
      return;
    }
    this.#playback.add(state, afterGap ? [] : events);
    if (afterGap || undone) this.#playback.skip();
    if (this.#playback.busy) this.#draw();
  }

  /** Draw again, because somebody has come or gone. */
  refresh() {
    this.#updateSettings?.(this.#latest);
    this.#rollCall.draw(this.#latest.seats);
    this.#undo.update(this.#latest);
    if (!this.#choices.prompts.length) this.#draw();
  }

  /** @param {State} state */
  async #reload(state) {
    const left = this.#absence.leftAt(state);
    await this.#log.load(state.seq);
    if (!this.#element.isConnected) return;
    if (!state.outcome) this.#absence.offer(left);
    this.#draw();
  }

  /** @type {(line: HTMLElement, event: GameEvent) => void} */
  #offerLine = (line, event) => {
    const before = event.seq - 1;
    openLineMenu(line, event, {
      game: this.#room.game,
      watch: () => this.#replay.open(before),
      rewind:
        !line.matches(".undone, .aside") && this.#undo.reaches(before) ? () => this.#undo.rewind(before) : undefined,
    });
  };

  /** @param {Point} point */
  pointed({ by, target, plan }) {
    const seat = this.#latest.seats.find(({ holder }) => holder?.id === by.id)?.seat ?? null;
    if (!plan && target) this.#pointing.show(target, by.name, seat);
    else if (plan && seat !== null && by.id !== session.player?.id) this.#screen.planned?.(seat, target);
  }

  /** @type {(event: GameEvent, next: State) => Promise<void> | void} */
  #play = (event, next) => {
    if (isRoomEvent(event)) return;
    this.#midMove = true;
    return this.#screen.play?.(this.#unprefixed(event), next.view);
  };

  /** @param {State} state */
  #show(state) {
    this.#shown = state;
    this.#midMove = false;
    this.#draw();
    if (this.#replay.active) return this.#log.tickAt(state.seq);
    this.#absence.seen(state.seq);
    if (state.outcome && !this.#ended) this.#showEnd();
    this.#ended = Boolean(state.outcome);
  }

  #draw() {
    const choices = this.#choices;
    const { view, waiting, outcome, prompts, seq } = this.#shown;
    // During playback, only a prompt that was open before it and still is can be answered.
    const open = this.#latest.prompts.filter(({ id }) => prompts.some((prompt) => prompt.id === id));
    const mine = this.#latest.seats.map(({ seat }) => seat).filter((seat) => this.#isMine(seat));
    choices.update(open, mine);
    if (choices.sending) {
      this.#tips.read();
      this.#absence.withdraw();
    } else this.#tips.show(choices.prompts.find((prompt) => !prompt.optional)?.kind);
    try {
      if (!this.#midMove) {
        const { seat, offers, hint } = choices;
        const picked = choices.prompts.flatMap((prompt) => choices.picks(prompt));
        const hinted = hint?.choice ?? [];
        this.#screen.draw({ view, seat, prompts: choices.prompts, offers, picked, hinted, waiting, outcome });
      }
    } catch (error) {
      // The prompt bar alone is enough to play on.
      reportError(error);
    }
    const lit = this.#targets.light(choices.offers.filter((offer) => this.#screen.lit?.(offer) ?? true));
    this.#bar.draw({ ...this.#status(), lit, controls: (prompt) => this.#screen.controls?.(prompt) });
    set(this.#element, { "data-seq": seq, "data-busy": this.#playback.busy || choices.sending });
  }

  /** @param {Offer} offer */
  #look(offer) {
    try {
      return this.#screen.look?.(offer) ?? {};
    } catch (error) {
      // A plain button is enough to play on.
      reportError(error);
      return {};
    }
  }

  #status() {
    const { outcome, seats, view } = this.#shown;
    const reclaim = !this.#watching && reclaimButton(this.#room.id, this.#latest);
    if (outcome && !this.#playback.busy) {
      const again = button([icon("flag"), say("end.show")], () => this.#showEnd(), "primary");
      return { status: this.#screen.headline?.(view) ?? verdict(outcome, seats).title, actions: again };
    }
    const openSeats = this.#watching ? null : () => this.#openSettings();
    const { status, actions } = this.#playback.busy
      ? whilePlaying(this.#playback, () => this.#draw())
      : whileWaiting(this.#shown, (seat) => this.#screen.role?.(seat), openSeats);
    return { status, actions: [actions, reclaim] };
  }

  #showEnd() {
    const { outcome, seats, view } = this.#shown;
    if (outcome)
      endScreen(this.#room, outcome, seats, this.#screen.summary?.(view, outcome), {
        headline: this.#screen.headline?.(view),
        token: this.#token,
        replay: () => this.#replay.open(0),
      });
  }

  #openSettings() {
    this.#updateSettings = openSettings(this.#room, this.#watching, this.#screen, () => this.#replay.open(0));
    this.#updateSettings(this.#latest);
  }

  /** @param {HTMLElement} logButton */
  #topBar(logButton) {
    const { help } = this.#screen;
    return [
      logo(),
      html("h1", {}, gameOf(this.#room.game).title),
      this.#room.campaign &&
        !this.#watching &&
        html(
          "a",
          { class: "tool", href: `#/campaign/${this.#room.campaign}`, "aria-label": say("campaign.back") },
          icon("anchor"),
          html("span", { class: "tool-name" }, say("campaign.link")),
        ),
      this.#watching && html("span", { class: "watching" }, icon("eye"), say("table.watching")),
      html("span", { class: "spacer" }),
      this.#rollCall.element,
      !this.#watching && this.#pointing.button,
      this.#pointing.announcer,
      this.#undo.button,
      help &&
        tool("help", "table.help", () =>
          this.#dialog(say("table.help"), furtherReading(this.#room), help.call(this.#screen), tableManners()),
        ),
      logButton,
      tool("wheel", "settings.title", () => this.#openSettings()),
    ];
  }

  /** @type {Table["dialog"]} */
  #dialog = (title, ...body) => {
    const box = dialog(title, ...body);
    box.classList.add("wide", this.#room.game);
    return box;
  };

  /** @param {number} seat */
  #isMine(seat) {
    return !this.#watching && isMine(this.#latest.seats[seat]);
  }

  /** @param {GameEvent} event */
  #unprefixed(event) {
    return { ...event, key: event.key.replace(`${this.#room.game}.event.`, "") };
  }

  /**
   * @param {Parts} parts
   * @param {HTMLElement} side
   * @param {Campaign | null} campaign
   * @param {Connection} connection
   * @returns {Table}
   */
  #lend({ content, load }, side, campaign, connection) {
    const { id, game, options } = this.#room;
    return {
      ...wordsOf(game, content),
      campaign,
      options,
      side,
      load: (...names) => load(...names).then(() => true, report),
      seats: () => this.#latest.seats,
      mine: (seat) => this.#isMine(seat),
      pick: (offer) => this.#choices.pick(offer),
      menu: (anchor, offers, title) => offerMenu(this.#choices, anchor, offers, title),
      button: (offer) => offerButton(this.#choices, offer, "menu"),
      plan: (plan) => this.#watching || connection.point(plan, true),
      redraw: () => this.#draw(),
      wait: (milliseconds) => this.#playback.wait(milliseconds),
      quiet: () => this.#playback.quiet,
      dialog: this.#dialog,
      sheets: (title, pages, first) => openSheets(game, title, pages, first),
      lastEvents: () => this.#log.latest.map((event) => this.#unprefixed(event)),
      recall: (name) => recall(`${id}.${name}`),
      remember: (name, value) => remember(`${id}.${name}`, value),
      rename: (seat, name) => put(`rooms/${id}/seats/${seat}/name`, { name }).then(Boolean, report),
    };
  }
}
