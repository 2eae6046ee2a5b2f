// The language's cases, run as `cantrip run` runs them but with C# as the game. tests/cases/case_file.h has the format.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Cantrip;

public class CaseTests : Suite
{
    const double LongestWait = 600;
    const string NoAnswer = "a method has no answer, and a game always has one";

    sealed class Case
    {
        public string Name;
        public readonly Dictionary<string, string> Sections = new Dictionary<string, string> { { "main.pseudo", "" } };

        public string this[string section] => Sections.TryGetValue(section, out string text) ? text.TrimEnd('\n') : "";
        public string FileNamed(string name) => Sections.TryGetValue(name, out string text) ? text : null;

        public IEnumerable<string> Option(string name) =>
            Regex.Matches(this["args"], $"--{name} (?:'([^']*)'|(\\S+))").Cast<Match>()
                .Select(each => each.Groups[1].Value + each.Groups[2].Value);

        public IEnumerable<string> Setting(string pattern) =>
            Regex.Matches(this["cantrip.json"], pattern).Cast<Match>().Select(each => each.Groups[1].Value);

        /// <summary>Each has its method as group 1, and its body as group 2.</summary>
        public IEnumerable<Match> StandIns => Sections.Values.SelectMany(
            text => Regex.Matches(text, @"^standin (\w+)[^{\n]*(.*)", RegexOptions.Multiline).Cast<Match>());

        /// <summary>Null unless it is about what only the command line does.</summary>
        public string WhyNoGame
        {
            get
            {
                if (StandIns.Any(each => !CaseGame.TwinsByBody.ContainsKey(each.Groups[2].Value)))
                    return "a stand-in is the subject, and a game ignores those";
                if (this["failure"].Contains("no-stand-in"))
                    return NoAnswer;
                if (Regex.IsMatch(Name, "(parameter|field) that was not given(?! can be set)"))
                    return "a common parameter or a field is left out, and a game has them all";
                return Regex.IsMatch(Name, "(after ten minutes|uses up its time)$")
                    ? "the command line stops it after ten minutes, and a game does not" : null;
            }
        }
    }

    public void GiveWhatTheCommandLineGives()
    {
        List<Case> all = ReadCases();
        var reasons = new List<string>();
        var wrong = new List<string>();
        foreach (Case each in all)
        {
            try { reasons.Add(each.WhyNoGame ?? Check(each)); }
            catch (Exception error) { wrong.Add($"{each.Name}: {error.Message}"); }
        }
        int agree = reasons.RemoveAll(reason => reason == null);
        Console.WriteLine($"{agree} of {all.Count} cases agree");
        foreach (IGrouping<string, string> group in reasons.GroupBy(reason => reason))
            Console.WriteLine($"Left out {group.Count()} in which {group.Key}");
        Equal("", string.Join("\n", wrong));
        True(agree > all.Count * 0.95);
    }

    static List<Case> ReadCases()
    {
        var cases = new List<Case>();
        foreach (string file in Directory.GetFiles(Path.Combine(SourceFolder, "tests", "cases"), "*.cases"))
        {
            string section = null;
            foreach (string line in File.ReadAllText(file).TrimEnd('\n').Split('\n'))
            {
                if (line.StartsWith("=== ", StringComparison.Ordinal))
                {
                    cases.Add(new Case { Name = Path.GetFileName(file) + ": " + line.Substring(4) });
                    section = "main.pseudo";
                }
                else if (section != null && line.StartsWith("--- ", StringComparison.Ordinal))
                    cases.Last().Sections[section = line.Substring(4)] = "";
                else if (section != null)
                    cases.Last().Sections[section] += line + "\n";
            }
        }
        return cases;
    }

    /// <summary>Gives null, or why it could not be compared after all.</summary>
    static string Check(Case given)
    {
        var output = new List<string>();
        var reported = new List<Diagnostic>();
        var options = new RuntimeOptions
        {
            Print = output.Add, Report = reported.Add, Seed = ulong.Parse(given.Option("seed").FirstOrDefault() ?? "0"),
        };
        using (var runtime = new Runtime(options))
        {
            SetUp(given, runtime);
            runtime.SetModules(given.Setting("\\{\"file\": \"([^\"]*)\"\\}")
                .ToDictionary(file => file, given.FileNamed));
            reported.Clear();
            if (given.Sections.ContainsKey("main.fsm.json"))
                RunMachine(given, runtime);
            else
                RunScript(given, runtime, output);
        }
        if (output.Exists(line => line.Contains(CaseGame.AnyAnswer)))
            return NoAnswer;
        Equal(given["stdout"], string.Join("\n", output).TrimEnd('\n'), string.Join("\n", reported));
        Compare(given["error"] + "\n" + given["later-errors"], reported, Severity.Error);
        Compare(given["failure"] + "\n" + given["later-failures"], reported, Severity.Failure);
        Compare(given["warnings"], reported, Severity.Warning);
        return null;
    }

    static void SetUp(Case given, Runtime runtime)
    {
        CaseGame.Runtime = runtime;
        CaseGame.Blocks.Clear();
        CaseGame.Due.Clear();
        CaseGame.Twins.Clear();
        foreach (Match each in given.StandIns.Where(one => CaseGame.TwinsByBody.ContainsKey(one.Groups[2].Value)))
            CaseGame.Twins[each.Groups[1].Value] = CaseGame.TwinsByBody[each.Groups[2].Value];
        if (given.Option("catalogue").Contains("catalogue.json") || given["cantrip.json"].Contains("catalogues"))
        {
            runtime.AddType(typeof(Unit));
            runtime.Add(typeof(CaseGame.Catalogue));
            // So that its domains come first.
            runtime.Catalogue();
        }
        if (given.Sections.ContainsKey("game.json"))
            runtime.Add(CaseGame.Extras.Single(each => given["game.json"].Contains(each.Key)).Value);
    }

    static void RunScript(Case given, Runtime runtime, List<string> output)
    {
        Script script = runtime.Load("main.pseudo", given.Sections["main.pseudo"],
                                     given.Setting("\"domain\": \"(\\w+)\"").FirstOrDefault(),
                                     given.Setting("\"returns\": \"(\\w+)\"").FirstOrDefault());
        if (script.HasErrors)
            return;
        Run run = script.Run(Commons(given, script.Domain));
        Tick(given, runtime, () => run.IsWaiting || CaseGame.Blocks.Exists(block => block.IsWaiting), tick => { });
        runtime.CancelAll();
        if (run.HasResult)
            output.Add("=> " + run.Text);
    }

    static void RunMachine(Case given, Runtime runtime)
    {
        MachineType type = runtime.LoadMachine("main.fsm.json", given.Sections["main.fsm.json"], given.FileNamed);
        if (type.HasErrors)
            return;
        Machine machine = type.Create(Commons(given, type.Domain));
        machine.Start();
        Tick(given, runtime, () => machine.IsRunning, tick =>
        {
            foreach (string[] set in given.Option("set").Select(each => each.Split(':', '='))
                    .Where(each => each[0] == tick))
                machine.Blackboard[set[1]] = FromJson(set[2]);
            foreach (string[] send in given.Option("send").Select(each => each.Split(':'))
                    .Where(each => each[0] == tick))
                machine.Send(send[1]);
        });
        machine.Stop();
    }

    static void Tick(Case given, Runtime runtime, Func<bool> goesOn, Action<string> before)
    {
        double dt = given.Option("dt").Select(each => double.Parse(each, CultureInfo.InvariantCulture))
            .DefaultIfEmpty(1.0 / 60).First();
        int ticks = given.Option("ticks").Select(int.Parse).DefaultIfEmpty((int)(LongestWait / dt)).First();
        for (int tick = 1; goesOn() && tick <= ticks; ++tick)
        {
            before(tick.ToString());
            runtime.Tick(dt);
            CaseGame.Due.RemoveAll(isDone => isDone());
        }
    }

    /// <summary>A game always passes them all.</summary>
    static object[] Commons(Case given, string domain)
    {
        Dictionary<string, object> named = given.Option("common").Select(each => each.Split(new[] { '=' }, 2))
            .ToDictionary(each => each[0], each => FromJson(each[1]));
        if (domain == "Carving")
            return new object[] { new CaseGame.Rune() };
        if (domain == "Trap" || domain == "A" || domain == "Spell")
            return new[] { "trap", "level", "power", "school" }.Where(named.ContainsKey).Select(name => named[name])
                .ToArray();
        string[] names = domain == "Quest" ? new[] { "self", "quest" } : new[] { "self", "target", "level" };
        return names.Select(name => named.TryGetValue(name, out object value)
            ? value : name == "self" || name == "target" ? new Unit() : (object)0).ToArray();
    }

    static object FromJson(string json)
    {
        if (json[0] == '{')
        {
            return new Unit
            {
                Hp = int.Parse("0" + Regex.Match(json, "\"hp\": ?(\\d+)").Groups[1].Value),
                Name = Regex.Match(json, "\"name\": ?\"(\\w*)\"").Groups[1].Value,
            };
        }
        if (json[0] == '"')
            return Enum.Parse(typeof(Element), json.Trim('"'));
        return json == "null" ? null : bool.TryParse(json, out bool truth) ? truth : (object)int.Parse(json);
    }

    static void Compare(string listed, List<Diagnostic> reported, Severity severity)
    {
        string[] wanted = listed.Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
        Equal(wanted, reported.Where(each => each.Severity == severity).Select((each, index) =>
            index < wanted.Length && !wanted[index].Contains(" ") ? each.Code
                : $"{(each.Part.Length > 0 ? each.Part + ":" : "")}{each.Line}:{each.Column} {each.Code}").ToList(),
            string.Join("\n", reported));
    }
}
