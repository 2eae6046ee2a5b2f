// A hero casts three skills in turn at a slime, whose state machine fights back.
using System;
using System.IO;
using System.Threading;
using Cantrip;

static class Program
{
    const int FramesPerSecond = 60;
    const int FramesPerCast = 20;

    static int Main(string[] words)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        bool isLinked = words.Length == 4 && words[2] == "--link";
        try
        {
            if (words.Length == 2 && words[0] == "catalogue")
            {
                PseudocodeHelper.WriteCatalogue(words[1]);
                return 0;
            }
            if ((words.Length == 2 || isLinked) && words[0] == "play")
            {
                PseudocodeHelper.LoadBundle(File.ReadAllBytes(words[1]));
#if !CANTRIP_NO_LINK
                if (isLinked)
                    PseudocodeHelper.Runtime.StartLink(words[3], "Slime Duel");
#endif
                do
                    Duel(isLinked);
                while (isLinked);
                return 0;
            }
            Console.Error.WriteLine("Usage: slime-duel.exe catalogue FILE | play BUNDLE [--link PROJECT]");
        }
        catch (Exception error) when (error is IOException || error is CantripException)
        {
            Console.Error.WriteLine(error.Message);
        }
        finally
        {
            PseudocodeHelper.Shutdown();
        }
        return 2;
    }

    static void Duel(bool inRealTime)
    {
        Unit hero = new Unit { Name = "Hero" }, slime = new Unit { Name = "Slime" };
        PseudoCode[] skills =
        {
            new PseudoCode { script = "skills/fireball.pseudo" },
            new PseudoCode { script = "Skill/101/OnCast" },
            new PseudoCode { script = "Skill/102/OnCast" },
        };
        using (Machine mind = PseudocodeHelper.Bundle.Machine("ai/slime.fsm.json").Create(slime, hero))
        {
            mind.Start();
            for (int frame = 0; mind.IsRunning && hero.Hp > 0 && frame < 60 * FramesPerSecond; ++frame)
            {
                Combat.LandMissiles();
                if (frame % FramesPerCast == 0)
                    skills[frame / FramesPerCast % skills.Length].Run(hero, slime);
                PseudocodeHelper.Tick(1.0 / FramesPerSecond);
                if (inRealTime)
                    Thread.Sleep(1000 / FramesPerSecond);
            }
        }
        PseudocodeHelper.Runtime.CancelAll();
        Console.WriteLine($"The duel ends: {hero.Name} {hero.Hp}, {slime.Name} {slime.Hp}");
    }
}
