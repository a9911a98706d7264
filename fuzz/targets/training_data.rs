#![no_main]
ivoire_fuzz::target!(TRAINING_DATA);
