// The user's own word list, kept in IndexedDB: it is too large for localStorage.

async function inStore<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>) {
  const opening = indexedDB.open("cubes", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return new Promise<T>((resolve, reject) => {
    const fail = () => reject(new Error("the browser's storage failed"));
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      const request = act(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}

export async function keepFile(file: File): Promise<void> {
  // A copy, since the file on the disk may change or go.
  const kept = { name: file.name, bytes: await file.arrayBuffer() };
  await inStore("readwrite", (store) => store.put(kept, "words"));
}

export async function keptFile(): Promise<File> {
  const kept: unknown = await inStore("readonly", (store) => store.get("words"));
  const { name, bytes } = kept as { name: string; bytes: ArrayBuffer };
  return new File([bytes], name);
}
