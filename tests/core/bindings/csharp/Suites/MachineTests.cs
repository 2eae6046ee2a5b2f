// State machines from game code, with states as classes in both of the usual styles, and saved games.
using System;
using System.Collections.Generic;
using System.Linq;
using Cantrip;

public class MachineTests : Suite
{
    const string Guard = @"{'format': 1, 'domain': 'Actor', 'start': 'Patrol', 'onStop': 'Print(`stopped`)',
        'variables': [{'name': 'hp', 'type': 'int', 'value': 100}, {'name': 'enemy', 'type': 'Unit'}],
        'anyState': [{'on': 'Hit', 'do': 'hp -= Argument(0)'}, {'on': 'Stun', 'to': 'Stunned', 'mode': 'stacked'}],
        'states': [{'name': 'Patrol', 'enter': 'Print(`patrol `, self.name)',
                    'transitions': [{'to': 'Fight', 'when': 'hp < 50'}]},
                   {'name': 'Fight', 'machine': 'combat.fsm.json'},
                   {'name': 'Stunned', 'enter': 'Print(`stunned`); Wait(2); Print(`awake `, Commons())'}]}";

    const string Combat = "{'format': 1, 'start': 'Swing', 'states': [{'name': 'Swing', 'update': 'Wait(1)'}]}";

    enum Motion { Idle, Move }

    sealed class Role : IState
    {
        public string Name;
        public List<string> Log;
        public void Enter(params object[] args) => Log.Add($"{Name} Enter {string.Join(",", args)}");
        public void Exit(params object[] args) => Log.Add($"{Name} Exit {string.Join(",", args)}");
        public void Process(params object[] args) => Log.Add($"{Name} Process {string.Join(",", args)}");
    }

    sealed class Plain : IPlainState
    {
        public Action Entered = () => { }, Updated = () => { }, Left = () => { };
        public void OnEnter() => Entered();
        public void OnUpdate() => Updated();
        public void OnExit() => Left();
    }

    readonly Unit guard = new Unit { Name = "Bo" };

    public MachineTests()
    {
        Runtime.AddType(typeof(Unit));
        Runtime.Set("Commons",
                    (code, name, callback, parameters, commons) => callback(commons.Length + ":" + code.vars["hp"]));
    }

    static string Json(string text) => text.Replace('\'', '"').Replace("`", "\\\"");

    Machine NewGuard(string text = Guard) =>
        Runtime.LoadMachine("ai/guard.fsm.json", Json(text), file => file == "ai/combat.fsm.json" ? Json(Combat) : null)
            .Create(guard);

    public void StartsTakesEventsPausesAndStops()
    {
        Machine ai = NewGuard();
        True(!ai.Send("Stun"));
        True(ai.Start());
        ai.Send("Hit", 30);
        ai.Send("Stun");
        Runtime.Tick(1);
        Runtime.Tick(1);
        ai.Pause();
        Runtime.Tick(10);
        True(ai.IsPaused);
        Equal(1.0, ai.StateTime);
        ExpectPrinted("patrol Bo", "stunned");
        ai.Resume();
        Runtime.Tick(1);
        ai.Stop();
        ExpectPrinted("awake 1:70", "patrol Bo", "stopped");
        True(!ai.IsRunning);
    }

    public void TheBlackboardIsReadAndSetByNameAndType()
    {
        Variables board = NewGuard().Blackboard;
        Equal(100, board.Get<int>("hp"));
        Equal(100f, board.Get<float>("hp"));
        Equal("none", board.Get("hp", "none"));
        Equal(7, board.Get("missing", 7));
        True(!board.Set("hp", "text"));
        Throws<CantripException>(() => board["hp"] = 1.5f);
        True(board.Set("enemy", guard) && board.Set("added", 2.5f));
        Equal(guard, board.Get<Unit>("enemy"));
        Equal(new[] { "added", "enemy", "hp" }, board.Keys);
    }

    public void TheArgumentsOfAChangeReachExitEnterAndProcess()
    {
        Machine role = Runtime.NewMachine();
        role.AddState("idle", new Role { Name = "idle", Log = Printed });
        role.AddState("walking", new Role { Name = "walking", Log = Printed });
        role.Start("idle");
        True(role.ChangeState("walking", 3, "north"));
        Equal("walking", role.CurrentState);
        Runtime.Tick(1);
        True(role.ReenterState("walking"));
        ExpectPrinted("idle Enter ", "idle Process ", "idle Exit 3,north", "walking Enter 3,north",
                      "walking Process 3,north",
                      "walking Process 3,north", "walking Exit ", "walking Enter ", "walking Process ");
    }

    public void RefusalsHaveReasons()
    {
        Machine fsm = Runtime.NewMachine();
        fsm.AddState(Motion.Idle, new Plain());
        fsm.AddState(Motion.Move, new Plain());
        fsm.Start(Motion.Idle);
        Contains(fsm.AddState(Motion.Idle, new Plain()).Reason, "Idle");
        Contains(fsm.ChangeState(Motion.Idle).Reason, "Idle");
        Contains(fsm.RemoveState(Motion.Idle).Reason, "Idle");
        True(fsm.RemoveState(Motion.Move));
        Contains(fsm.RemoveState(Motion.Move).Reason, "Move");
        Contains(fsm.ChangeState(Motion.Move).Reason, "Move");
    }

    public void AChangeFromInsideAStateIsARequest()
    {
        Machine fsm = Runtime.NewMachine();
        fsm.AddState(Motion.Idle, new Plain { Entered = () => Printed.Add("idle") });
        fsm.AddState(Motion.Move,
                     new Plain { Updated = () => fsm.ChangeState(Motion.Idle), Left = () => Printed.Add("left") });
        fsm.Start(Motion.Move);
        Equal("Move", fsm.CurrentState);
        Runtime.Tick(1);
        ExpectPrinted("left", "idle");
        Equal(0L, BytesAllocatedBy(() => Runtime.Tick(1)));
    }

    public void AClassReplacesTheScriptsOfAStateAndListenersHearAll()
    {
        Machine ai = NewGuard();
        ai.BindState("Patrol", new Plain());
        ai.Listen(heard => Printed.Add($"{heard.Kind} {heard.Name} {heard.Document[3]}"));
        ai.Start();
        ai.Blackboard.Set("hp", 10);
        ai.Send("Unheard");
        Runtime.Tick(1);
        ExpectPrinted("Enter Patrol g", "Update Patrol g", "Dropped Unheard g", "Exit Patrol g", "Enter Fight g",
                      "Enter Swing c", "Update Swing c");
    }

    public void AStateOrListenerThatThrowsIsReportedAndTheMachineGoesOn()
    {
        Machine fsm = Runtime.NewMachine();
        fsm.AddState("A", new Plain { Entered = () => throw new Exception("state") });
        fsm.Start("A");
        Expect("game", "state");
        fsm.Listen(heard => throw new Exception("listener"));
        Runtime.Tick(1);
        Expect("game", "listener");
        True(fsm.IsRunning);
    }

    public void AMachineRunsUntilItIsDisposedOfEvenByItsOwnState()
    {
        int updates = 0;
        WeakReference weak = LeavingNoTrace(() =>
        {
            Machine fsm = Runtime.NewMachine();
            var state = new Plain { Updated = () => { if (++updates == 2) fsm.Dispose(); } };
            fsm.AddState("A", state);
            fsm.Start("A");
            return new WeakReference(state);
        });
        True(!IsCollected(weak, Runtime));
        LeavingNoTrace(() => { Runtime.Tick(1); Runtime.Tick(1); return 0; });
        Equal(2, updates);
        True(IsCollected(weak, Runtime));
    }

    public void AFileWithErrorsMakesNoMachine()
    {
        MachineType type = Runtime.LoadMachine("a.fsm.json", Json(Guard));
        True(type.HasErrors);
        Equal("machine", type.Diagnostics.First(each => each.Severity == Severity.Error).Code);
        Throws<CantripException>(() => type.Create(guard));
        Reported.Clear();
    }

    public void RestoringARunningMachineIsRefusedUntilItIsStopped()
    {
        string text = Json("{'format': 1, 'start': 'A', 'states': [{'name': 'A'}]}");
        Machine machine = Runtime.LoadMachine("a.fsm.json", text).Create();
        machine.AddState("B", new Plain());
        machine.Start();
        string saved = machine.Save();
        machine.ChangeState("B");
        Restored refused = machine.Restore(saved);
        True(!refused);
        Expect("save", "a.fsm.json was not restored. " + refused.Reason);
        Equal("B", machine.CurrentState);
        machine.Stop();
        True(machine.Restore(saved));
        Equal("A", machine.CurrentState);
    }

    public void AChangeBeforeTheStartIsReported()
    {
        Machine machine = Runtime.NewMachine();
        machine.AddState("A", new Plain());
        True(!machine.ChangeState("A"));
        Expect("machine", "A was not entered. The machine is not running. Start it first.");
    }

    public void ASaveWithNoStateToGoToIsRefused()
    {
        Machine old = Runtime.NewMachine(), edited = Runtime.NewMachine();
        old.AddState("A", new Plain());
        old.Start("A");
        edited.AddState("B", new Plain());
        edited.Blackboard["kept"] = 1;
        Contains(Throws<CantripException>(() => edited.Restore(old.Save())).Message, "no state called A");
        Equal(1, edited.Blackboard["kept"]);
    }

    public void ASaveIsRestoredWithTheGamesOwnIds()
    {
        Machine ai = NewGuard();
        ai.Start();
        ai.Blackboard.Set("enemy", new Unit { Hp = 42 });
        ai.Send("Hit", 5);
        ai.Send("Stun");
        Runtime.Tick(1);
        Runtime.Globals["gold"] = 9;
        Contains(Throws<CantripException>(() => ai.Save()).Message, "idOf");
        string machine = ai.Save(each => (ulong)((Unit)each).Hp), world = Runtime.Save();
        object roll = Run("RandomRange(0, 1000000)").Value;
        ai.Dispose();
        Runtime.Globals.Clear();
        Runtime.Tick(50);
        Printed.Clear();

        Runtime.Restore(world);
        Equal(new[] { 1.0, 9, roll },
              new[] { Runtime.Time, Runtime.Globals["gold"], Run("RandomRange(0, 1000000)").Value });
        Machine again = NewGuard();
        Throws<CantripException>(() => again.Restore("{"));
        Restored restored = again.Restore(machine, (type, id) => new Boss { Name = type.Name + id });
        Equal(new[] { "ai/guard.fsm.json[Stunned.enter]" }, restored.StartedOver);
        Equal("Unit42", again.Blackboard.Get<Unit>("enemy").Name);
        Runtime.Tick(2);
        ExpectPrinted("stunned", "awake 1:95", "patrol Bo");

        Machine edited = NewGuard(Guard.Replace("Stunned", "Dazed"));
        Contains(string.Join("\n", edited.Restore(machine).Mismatches), "Stunned");
        Equal(null, edited.Blackboard["enemy"]);
    }
}
