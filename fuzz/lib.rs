/// Fuzzes one of `ivoire::fuzz`'s readers, starting from its examples.
#[macro_export]
macro_rules! target {
    ($reader:ident) => {
        const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", env!("CARGO_BIN_NAME"));

        libfuzzer_sys::fuzz_target!(init: ivoire::fuzz::$reader.write_examples(CORPUS.as_ref()), |bytes: &[u8]| {
            (ivoire::fuzz::$reader.read)(bytes);
        });
    };
}
