#![no_main]
ivoire_fuzz::target!(BOOK);
