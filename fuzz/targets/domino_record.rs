#![no_main]
ivoire_fuzz::target!(DOMINO_RECORD);
