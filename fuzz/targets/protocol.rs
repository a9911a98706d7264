#![no_main]
ivoire_fuzz::target!(PROTOCOL);
