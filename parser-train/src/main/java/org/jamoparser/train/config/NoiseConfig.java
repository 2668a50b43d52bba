package org.jamoparser.train.config;

import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;

/**
 * What is hidden from the network while it trains.
 *
 * @param rarity a letter, character or word seen n times is unknown with chance rarity / (rarity +
 *     n)
 * @param characters the further chance that a character's own vector is unknown
 * @param vectors the chance that a pre-trained vector is left out
 * @param ngrams the chance that an n-gram is left out
 */
public record NoiseConfig(
    @Default("0") @Range(min = 0, max = 0.9) float dropout,
    @Default("0.25") @Range(min = 0) float rarity,
    @Default("0") @Range(min = 0, max = 1) float characters,
    @Default("0") @Range(min = 0, max = 1) float vectors,
    @Default("0") @Range(min = 0, max = 1) float ngrams) {}
