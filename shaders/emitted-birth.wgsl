// An emitter's births all follow from one record, which the plan left in the pool.

fn birthAt(index: u32) -> Birth {
  var birth: Birth;
  birth.firstNumber = pool.firstNumber;
  birth.firstLead = pool.firstLead;
  birth.leadSpacing = pool.leadSpacing;
  return birth;
}
