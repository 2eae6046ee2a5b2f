// Runs the public methods of the suite that is named, each on a new object. ctest runs each suite as its own process.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using Cantrip;

public abstract class Suite : IDisposable
{
    /// <summary>Each that a test leaves here fails it.</summary>
    protected readonly List<Diagnostic> Reported = new List<Diagnostic>();
    protected readonly List<string> Printed = new List<string>();
    protected readonly Runtime Runtime;
    string folder;

    protected Suite() { Runtime = new Runtime(new RuntimeOptions { Print = Printed.Add, Report = Reported.Add }); }

    protected static string SourceFolder => Environment.GetEnvironmentVariable("CANTRIP_SOURCE_DIR");

    protected string Folder =>
        folder ?? (folder =
                   Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), "cantrip-" + Guid.NewGuid())).FullName);

    static int Main(string[] words)
    {
        Type suite = Assembly.GetExecutingAssembly().GetType(words[0] + "Tests", true);
        MethodInfo[] tests = suite.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
            .Where(each => each.Name != nameof(Dispose) && (words.Length < 2 || each.Name == words[1])).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                using (var fixture = (Suite)Activator.CreateInstance(suite))
                {
                    test.Invoke(fixture, null);
                    Equal("", string.Join("\n", fixture.Reported));
                }
                Console.WriteLine("ok      " + test.Name);
            }
            catch (Exception error)
            {
                ++failed;
                Console.WriteLine($"FAILED  {test.Name}\n{error.InnerException ?? error}");
            }
        }
        return tests.Length > 0 && failed == 0 ? 0 : 1;
    }

    public virtual void Dispose()
    {
        Runtime.Dispose();
        if (folder != null)
            Directory.Delete(folder, true);
    }

    protected Run Run(string text, params object[] commons) => Runtime.Load("test.pseudo", text).Run(commons);

    /// <summary>Takes the one thing that has been reported, which must have this code and say this.</summary>
    protected Diagnostic Expect(string code, string words = "")
    {
        Equal(code, string.Join(" ", Reported.Select(each => each.Code)), string.Join("\n", Reported));
        Diagnostic found = Reported[0];
        Reported.Clear();
        Contains(found.Message, words);
        return found;
    }

    protected void ExpectError(string code, string text, string domain = null)
    {
        True(Runtime.Load("test.pseudo", text, domain).HasErrors);
        Equal(code, Reported[0].Code);
        Reported.Clear();
    }

    protected void ExpectPrinted(params string[] lines)
    {
        Equal(lines, Printed);
        Printed.Clear();
    }

    /// <summary>Numbers must be of the same type too.</summary>
    protected static void Equal(object wanted, object found, string more = "")
    {
        bool areLists = wanted is IList && found is IEnumerable;
        if (areLists ? !((IList)wanted).Cast<object>().SequenceEqual(((IEnumerable)found).Cast<object>())
            : !Equals(wanted, found))
            throw new Exception($"Wanted {Show(wanted)}, found {Show(found)}. {more}");
    }

    protected static void True(bool condition) => Equal(true, condition);

    protected static void Contains(string text, string part) =>
        Equal(true, text.Contains(part), $"\"{part}\" in: {text}");

    protected static T Throws<T>(Action work) where T : Exception
    {
        try { work(); }
        catch (T error) { return error; }
        throw new Exception($"No {typeof(T).Name} was thrown.");
    }

    protected static void OnAnotherThread(Action work)
    {
        var thread = new Thread(() => work());
        thread.Start();
        thread.Join();
    }

    /// <summary>
    /// Mono takes any word on the stack for a reference, so the work is done far down, which is then wiped.
    /// </summary>
    protected static T LeavingNoTrace<T>(Func<T> work)
    {
        T result = Deep(200, work);
        Deep(2000, () => 0);
        return result;
    }

    static unsafe T Deep<T>(int levels, Func<T> work)
    {
        long* wiped = stackalloc long[32];
        for (int index = 0; index < 32; ++index)
            wiped[index] = 0;
        return levels == 0 ? work() : Deep(levels - 1, work);
    }

    protected static bool IsCollected(WeakReference weak, Runtime runtime)
    {
        for (int round = 0; round < 3; ++round)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            LeavingNoTrace(() => runtime.IsDisposed ? 0 : runtime.CollectGarbage());
        }
        return !weak.IsAlive;
    }

    protected static long BytesAllocatedBy(Action work)
    {
        work();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int pass = 0; pass < 2000; ++pass)
            work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static string Show(object value) =>
        value is IEnumerable items && !(value is string) ? $"[{string.Join(", ", items.Cast<object>().Select(Show))}]"
            : value == null ? "null" : $"{value} ({value.GetType().Name})";
}
