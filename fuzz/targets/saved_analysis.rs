#![no_main]
ivoire_fuzz::target!(SAVED_ANALYSIS);
