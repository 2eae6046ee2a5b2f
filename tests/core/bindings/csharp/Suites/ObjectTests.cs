// Objects keep their identity, become [NULL] when destroyed, and are let go when scripts no longer hold them.
using System;
using System.Collections.Generic;
using System.Linq;
using Cantrip;

public class ObjectTests : Suite
{
    static readonly List<WeakReference> Made = new List<WeakReference>();
    static Block kept;

    sealed class AllAlike
    {
        public override bool Equals(object other) => true;
        public override int GetHashCode() => 0;
    }

    static class Methods
    {
        public static Unit Make()
        {
            var unit = new Unit { Hp = Made.Count };
            Made.Add(new WeakReference(unit));
            return unit;
        }

        public static object Alike() => new AllAlike();
        public static bool IsNull(Unit unit) => unit == null;
        public static void Keep(Block block) => kept = block;

        public static void Old(PseudoCode code, string name, Action<object> callback, object[] parameters,
                               object[] commons) =>
            callback(code.vars.Count);
    }

    public ObjectTests()
    {
        Made.Clear();
        kept = null;
        Runtime.Add(typeof(Methods));
        Runtime.AddType(typeof(Unit));
    }

    public void ObjectsAreComparedByIdentity()
    {
        var unit = new Unit();
        True(Run("self == target", unit, unit, 1).IsTrue);
        Equal(false, Run("Alike() == Alike()").Value);
    }

    public void ADestroyedObjectIsNullToScriptsAndNewWhenPassedAgain()
    {
        var unit = new Unit();
        Run run = Run("Wait(1); Print(self == [NULL], IsNull(self)); self.hp", unit);
        Runtime.Destroyed(unit);
        Equal(100, Run("self.hp", unit).Value);
        Runtime.Tick(1);
        ExpectPrinted("truetrue");
        Equal(Expect("null"), run.Failure);
    }

    public void TheHookFindsDestroyedObjects()
    {
        Runtime.Options.IsDestroyed = each => each is Unit unit && unit.IsGone;
        var slime = new Unit();
        Run("Wait(1); Print(self == [NULL])", slime);
        slime.IsGone = true;
        True(Run("self == [NULL]", slime).IsTrue);
        Runtime.Tick(1);
        ExpectPrinted("true");
    }

    public void AnObjectIsHeldJustAsLongAsAScriptHoldsIt()
    {
        LeavingNoTrace(() => Run("Make(); held = Make(); Old(); Wait(1); Print(held.hp)").State);
        True(IsCollected(Made[0], Runtime));
        True(!IsCollected(Made[1], Runtime));
        LeavingNoTrace(() => { Runtime.Tick(1); return 0; });
        ExpectPrinted("1");
        True(IsCollected(Made[1], Runtime));
    }

    public void ABlockHoldsItsObjectsUntilTheGameDropsIt()
    {
        LeavingNoTrace(() => Run("u = Make(); Keep({ Print(u.hp, self.hp) })", Methods.Make()).State);
        True(!IsCollected(Made[0], Runtime) && !IsCollected(Made[1], Runtime));
        LeavingNoTrace(() => kept.Run().State);
        ExpectPrinted("10");
        kept = null;
        True(IsCollected(Made[0], Runtime) && IsCollected(Made[1], Runtime));
    }

    public void ObjectsThatAScriptNeverSawAreLetGoToo()
    {
        LeavingNoTrace(() =>
        {
            Run("1", Methods.Make(), Methods.Make());
            Run("level", Methods.Make(), Methods.Make(), Methods.Make());
            Run("(", Methods.Make());
            Run("Keep({ })");
            kept.Run(Methods.Make());
            using (Machine machine = Runtime.NewMachine())
                machine.ChangeState("Nowhere", Methods.Make());
            Throws<ArgumentException>(() => Run("1", Methods.Make(), Endless()));
            return 0;
        });
        Reported.Clear();
        Equal(new int[0], Enumerable.Range(0, Made.Count).Where(index => !IsCollected(Made[index], Runtime)).ToList());
    }

    public void TickingAloneLetsObjectsGo()
    {
        Runtime.Options.TicksPerCollection = 3;
        LeavingNoTrace(() =>
        {
            Run("Make(); 0");
            for (int tick = 0; tick < 3; ++tick)
                Runtime.Tick(0);
            return 0;
        });
        GC.Collect();
        True(!Made[0].IsAlive);
    }

    public void IdsThatAreUsedAgainNeverMixObjectsUp()
    {
        Unit[] units = Enumerable.Range(0, 50).Select(index => new Unit { Hp = index }).ToArray();
        Script script = Runtime.Load("a.pseudo", "mine = Make(); n = mine.hp; For(200, { Range(0, 50) }); " +
                                                 "Wait(level % 3); Assert(self.hp == level and mine.hp == n)");
        var random = new Random(1);
        for (int pass = 0; pass < 1000; ++pass)
        {
            int index = random.Next(units.Length);
            script.Run(units[index], units[0], index);
            if (random.Next(4) == 0)
                Runtime.Tick(1);
        }
        Runtime.Tick(5);
        Equal(0, Runtime.Waiting().Count);
    }

    static object Endless()
    {
        var list = new List<object>();
        list.Add(list);
        return list;
    }
}
