// The learner's files. They are stored where and as JupyterLite stores its own, so that the
// notebooks share them. Python works on a copy in memory.

const DATABASE = `JupyterLite Storage - ${new URL("..", import.meta.url).pathname}`;
const STORE = "files";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect(version) {
  const opening = indexedDB.open(DATABASE, version);
  opening.onupgradeneeded = () => {
    if (!opening.result.objectStoreNames.contains(STORE)) opening.result.createObjectStore(STORE);
  };
  const database = await result(opening);
  if (database.objectStoreNames.contains(STORE)) return database;
  database.close();
  return connect(database.version + 1);
}

export class Drive {
  /** By path, the record that is stored, with its bytes. */
  #stored = new Map();
  #disk;
  #stems;

  /** It has what is named by a stem and then ".", "-" or " ", in Python's working folder. */
  constructor(disk, stems) {
    this.#disk = disk;
    this.#stems = stems;
  }

  /**
   * Calls `work` once, between reading the files and writing them, and returns whether they were
   * written. That is one transaction, so no other tab comes between, and none sees half a change.
   * What could not be written is tried again the next time.
   */
  async use(work) {
    let [database, isDone] = [null, false];
    try {
      database = await connect();
      const transaction = database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      const ranges = this.#stems.map((stem) => IDBKeyRange.bound(stem, `${stem}/`, false, true));
      this.#read((await Promise.all(ranges.map((it) => result(store.getAll(it))))).flat());
      isDone = true;
      work();
      const written = this.#write(store);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      this.#stored = written;
      return true;
    } catch (error) {
      console.warn(error);
      if (!isDone) work();
      return false;
    } finally {
      database?.close(); // JupyterLite could not add its other stores while it is open
    }
  }

  #read(records) {
    const disk = this.#disk;
    const paths = new Set(records.map(({ path }) => path));
    for (const [path, { bytes }] of [...this.#stored].reverse()) {
      if (paths.has(path)) continue;
      this.#stored.delete(path);
      if (bytes && disk.analyzePath(path).exists) disk.unlink(path);
    }
    for (const record of records) {
      const { path, type, content, last_modified } = record;
      const known = this.#stored.get(path)?.record;
      const isSameText = typeof content !== "string" || content === known?.content;
      if (known?.last_modified === last_modified && isSameText) continue;
      const bytes = type === "directory" ? null : bytesOf(record);
      disk.mkdirTree(`${disk.cwd()}/${bytes ? path.replace(/[^/]*$/, "") : path}`);
      if (bytes) disk.writeFile(path, this.#withUnwrittenLines(path, bytes));
      this.#stored.set(path, { record, bytes });
    }
  }

  /** A journal's lines count in any order, so those that could not be written join the others.
   * Python itself keeps both games, if another has changed its autosave. */
  #withUnwrittenLines(path, bytes) {
    if (!(path.endsWith(".jsonl") && this.#disk.analyzePath(path).exists)) return bytes;
    const linesOf = (data) => new TextDecoder().decode(data).split("\n");
    const written = new Set([bytes, this.#stored.get(path)?.bytes].flatMap(linesOf));
    const unwritten = linesOf(this.#disk.readFile(path)).filter((it) => !written.has(it));
    if (!unwritten.length) return bytes;
    return new TextEncoder().encode(
      `${[...linesOf(bytes), ...unwritten].filter(Boolean).join("\n")}\n`,
    );
  }

  /** Returns what will be stored. A folder is written with its first file. */
  #write(store) {
    const written = new Map();
    for (const [path, bytes] of this.#entries("")) {
      const known = this.#stored.get(path);
      const isSame = known && indexedDB.cmp(bytes ?? 0, known.bytes ?? 0) === 0;
      written.set(path, isSame ? known : { record: recordOf(path, bytes, known?.record), bytes });
      if (!isSame) store.put(written.get(path).record, path);
    }
    for (const path of this.#stored.keys()) if (!written.has(path)) store.delete(path);
    return written;
  }

  *#entries(folder) {
    const disk = this.#disk;
    for (const name of disk.readdir(`./${folder}`).filter((it) => !/^\.\.?$/.test(it))) {
      const path = folder + name;
      if (disk.isFile(disk.stat(path).mode)) {
        yield [path, disk.readFile(path)];
        continue;
      }
      const inside = [...this.#entries(`${path}/`)];
      if (inside.length || this.#stored.has(path)) yield* [[path, null], ...inside];
    }
  }
}

function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (it) => it.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

function recordOf(path, bytes, former) {
  const now = new Date().toISOString();
  const kind = bytes
    ? { type: "file", format: "base64", content: base64Of(bytes), size: bytes.length }
    : { type: "directory", format: "json", content: null, size: 0 };
  const usual = { name: path.split("/").pop(), path, created: now, mimetype: "", writable: true };
  return { ...usual, ...former, ...kind, last_modified: now };
}

const base64Of = (bytes) =>
  new FileReaderSync().readAsDataURL(new Blob([bytes])).split("base64,")[1] ?? "";
