// Every element brings its English. This entry is here so that an application can import any language by its tag.
export {};
