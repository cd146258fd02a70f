-- The version of the built pairs for which `refine` last saw every list scored by this run.
alter table results.runs add column scored_lists_version text;
