// How the library's statuses become exceptions, and the game's exceptions become failures.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace Cantrip
{
    public sealed unsafe partial class Runtime
    {
        /// <summary>What the game threw, until the library reports the failure that it caused.</summary>
        Exception thrown;
        Diagnostic lastFailure;
        List<Diagnostic> gathered;

        /// <summary>How many errors of checking have been reported.</summary>
        internal long ErrorsReported { get; private set; }
        /// <summary>While a script is refused for errors that have only just been reported.</summary>
        internal bool HushesErrors;

        internal static string LastError => NativeText.Read(Native.cantrip_last_error());

        /// <summary>Errors in scripts have been reported, and are no reason to throw.</summary>
        internal void Check(Status status)
        {
            if (status != Status.Ok && status != Status.HasErrors && !IsDisposed)
                throw new CantripException(LastError);
        }

        internal Result ResultOf(Status status)
        {
            if (IsDisposed)
                return new Result("The runtime has been disposed of.");
            if (status == Status.Refused)
                return new Result(LastError);
            Check(status);
            return default(Result);
        }

        /// <summary>Whatever is reported during the work.</summary>
        internal List<Diagnostic> Gather(Action work)
        {
            List<Diagnostic> outer = gathered, found = gathered = new List<Diagnostic>();
            try { work(); }
            finally { gathered = outer; }
            return found;
        }

        internal Status Fail(Exception error)
        {
            using (Scratch.Open())
            {
                byte* reason = Scratch.Name(ReasonFor(error));
                return error is NumberOverflow
                    ? Native.cantrip_fail_overflow(Handle, reason) : Native.cantrip_fail(Handle, reason);
            }
        }

        internal string ReasonFor(Exception error)
        {
            while (error is TargetInvocationException && error.InnerException != null)
                error = error.InnerException;
            bool isOurs = error is Completion.Failure || error is NumberOverflow;
            thrown = isOurs ? null : error;
            return isOurs ? error.Message : Describe(error);
        }

        internal void Report(NativeProblem* problem)
        {
            bool isGames = problem->Severity == Severity.Failure && problem->Code.ToString() == "game";
            var diagnostic = new Diagnostic(problem, isGames ? thrown : null);
            if (problem->Severity == Severity.Failure)
                lastFailure = diagnostic;
            if (isGames)
                thrown = null;
            Report(diagnostic);
        }

        /// <summary>The same as was reported, if that was just now, so that it has its exception.</summary>
        internal Diagnostic FailureOf(NativeProblem* problem)
        {
            var read = new Diagnostic(problem, null);
            bool isLast = lastFailure != null && lastFailure.Message == read.Message && lastFailure.Line == read.Line &&
                          lastFailure.Column == read.Column && lastFailure.Document == read.Document;
            return isLast ? lastFailure : read;
        }

        /// <summary>For what the game throws where there is no run to fail.</summary>
        internal void Report(Exception error) =>
            Report(new Diagnostic(Severity.Failure, "game", Describe(error), error));

        internal void Report(Diagnostic problem)
        {
            if (problem.Severity == Severity.Error && HushesErrors)
                return;
            if (problem.Severity == Severity.Error)
                ++ErrorsReported;
            gathered?.Add(problem);
            try { Options.Report?.Invoke(problem); }
            catch (Exception error) { Console.Error.WriteLine($"Reporting {problem.Message} threw {Describe(error)}"); }
        }

        static string Describe(Exception error)
        {
            // Message is the game's code too, and this runs where nothing may be thrown.
            try { return $"{error.GetType().Name}: {error.Message}"; }
            catch (Exception) { return error.GetType().Name; }
        }
    }
}
